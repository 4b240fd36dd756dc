import { type Position, SIGHTING_GAP } from "gridplay/engines/santa";
import { inPart, type RuleWithTrials } from "../../rules/exercise.ts";
import { isSameData, repr } from "../../rules/literals.ts";
import { showsScene } from "./drawn.ts";
import { makeGame, type Scene, squareOf, station } from "./scenes.ts";
import { ensureAllowed, movesMade, steps } from "./steps.ts";

const CHANGE = ["Game.__init__", "Game.change_turn"];
const MOVE = ["Game.__init__", "Game.move_player"];
const UNSEEN: Scene = {
  size: [4, 4],
  stations: [station(1, 2, 1)],
  students: [{ at: [4, 1] }],
  santa: { at: [3, 4] },
  seen: [1, 2],
};

export const TURN_RULES: readonly RuleWithTrials[] = inPart("Exercise 8", [
  {
    id: "change-turn",
    title: "change_turn adds 1 to turn.",
    points: 2,
    needs: CHANGE,
    async examine({ trial }) {
      const session = makeGame(trial(), UNSEEN);
      for (let turn = 1; turn <= 11; turn++) await session.do("g.change_turn()").returns("g.turn", turn);
    },
  },
  {
    id: "sighting",
    title: "In every fifth turn, and in no other, change_turn sets last_x_pos to Santa's square.",
    points: 2,
    needs: CHANGE,
    async examine({ trial }) {
      for (let turn = 0; turn < 3 * SIGHTING_GAP; turn++) {
        const expected = (turn + 1) % SIGHTING_GAP ? UNSEEN.seen : UNSEEN.santa?.at;
        const causeOf = (): string | undefined =>
          turn % SIGHTING_GAP ? undefined : "The turn goes up first, and is tested then.";
        await makeGame(trial(), { ...UNSEEN, turn })
          .do("g.change_turn()")
          .returns("g.last_x_pos", expected as Position, causeOf);
      }
    },
  },
  {
    id: "sighting-drawn",
    title: "At a sighting the S moves to Santa's square, and its old square is cleaned.",
    points: 1,
    needs: CHANGE,
    async examine({ trial }) {
      for (const scene of [UNSEEN, { ...UNSEEN, seen: [2, 3] as const }]) {
        await showsScene(makeGame(trial(), { ...scene, turn: SIGHTING_GAP - 1 }).do("g.change_turn()"), {
          ...scene,
          seen: undefined,
        });
        await showsScene(makeGame(trial(), { ...scene, turn: 1 }).do("g.change_turn()"), scene);
      }
    },
  },
  {
    id: "student-move",
    title:
      "move_player takes a student to a square nearest to last_x_pos, of those that are open and within its energy.",
    points: 3,
    needs: MOVE,
    async examine(desk) {
      for await (const step of steps(desk, ({ role }, allowed) => role === "student" && allowed.length > 0))
        ensureAllowed(step);
    },
  },
  {
    id: "santa-move",
    title: "move_player takes Santa to a random square, of those that are open and within his energy.",
    points: 2,
    needs: MOVE,
    async examine(desk) {
      for await (const step of steps(desk, ({ role }, allowed) => role === "santa" && allowed.length > 0))
        ensureAllowed(step);
      const TRIES = 12;
      const chosen = new Set<string>();
      for (let seed = 1; chosen.size < 2; seed++) {
        const trial = makeGame(
          desk.trial(),
          { size: [5, 5], students: [{ at: [1, 1] }], santa: { at: [3, 3] }, seen: [3, 1] },
          seed,
        );
        chosen.add((await trial.do("g.move_player(g.players[1])").ask("g.players[1].position")).value);
        if (seed === TRIES && chosen.size < 2)
          trial.fail(`With each of ${TRIES} seeds, Santa goes to ${[...chosen][0]}.`);
      }
    },
  },
  {
    id: "move-result",
    title: "move_player moves the player with its own move, which takes the energy, and returns the new square.",
    points: 2,
    needs: MOVE,
    async examine(desk) {
      for await (const { trial, call, index, model, returned, to } of movesMade(desk)) {
        if (!isSameData(returned.data, to)) trial.failValue(call, returned.value, repr(to));
        model.move(...to);
        await trial.returns(`g.players[${index}].energy`, model.energy);
      }
    },
  },
  {
    id: "no-move",
    title: "A player with no open square, or no energy, stays where it is, and move_player returns that square.",
    points: 2,
    needs: MOVE,
    async examine(desk) {
      for await (const { trial, scene, call, index, model, returned } of steps(
        desk,
        (_, allowed) => allowed.length === 0,
      )) {
        const square = repr(model.position);
        if (!isSameData(returned.data, model.position)) trial.failValue(call, returned.value, square);
        await trial.returns(`g.players[${index}].position`, model.position);
        await trial.returns(`g.players[${index}].energy`, model.energy);
        if (model.role === "student") await showsScene(trial, scene);
      }
    },
  },
  {
    id: "move-drawn",
    title: "move_player cleans a student's old square on the board, and draws the new one.",
    points: 2,
    needs: MOVE,
    async examine(desk) {
      for await (const { trial, scene, index, model, to } of movesMade(desk)) {
        const students = scene.students?.map((figure, each) => (each === index ? { ...figure, at: to } : figure));
        const seen = scene.seen ?? (scene.santa?.at as Position);
        if (model.role === "student") {
          await showsScene(
            trial,
            { ...scene, students },
            (square) => isSameData(square, seen) && isSameData(seen, model.position),
          );
          continue;
        }
        // The handout has Santa redrawn at each move, and not redrawn. Only half of each is wrong.
        const isRedrawn = (await trial.peek(`b.gameboard[${to[0]}][${to[1]}]`)) === "S" && !isSameData(to, seen);
        const after = isRedrawn ? { ...scene, santa: { at: to }, seen: undefined } : scene;
        await showsScene(
          trial,
          after,
          (square) => isSameData(square, seen) && !(isRedrawn && isSameData(seen, model.position)),
        );
      }
    },
  },
  {
    id: "move-bikes",
    title: "A ride takes one bike from its first station to its second. A walk to or from a station moves none.",
    points: 2,
    needs: MOVE,
    async examine(desk) {
      for await (const { trial, scene, model, to } of movesMade(desk)) {
        const carried = model.walk(...to) ? 0 : 1;
        for (const each of scene.stations ?? []) {
          const change = Number(isSameData(squareOf(each), to)) - Number(isSameData(squareOf(each), model.position));
          const causeOf = (): string | undefined =>
            carried ? undefined : "A walk seems to be taken for a ride. Is walk asked after the move?";
          await trial.returns(
            `b.bike_stations[${repr(squareOf(each))}].bike_number`,
            each.bikes + carried * change,
            causeOf,
          );
        }
      }
    },
  },
]);
