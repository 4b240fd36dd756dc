import { fireEvent, render, screen } from "@testing-library/react";
import { OccupancyGrid } from "gridplay/react";
import { gathererDriver } from "gridplay/testing";
import { StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { describe, expect, it, vi } from "vitest";

const at = (x, y) => ({ x, y });

function message(data, width, corner = at(-1, 2)) {
  const origin = { position: corner, orientation: { x: 0, y: 0, z: 0, w: 1 } };
  return { info: { width, height: data.length / width, resolution: 0.5, origin }, data };
}

function show(props) {
  const view = render(<OccupancyGrid {...props} />, { wrapper: StrictMode });
  return { ...gathererDriver(view.container), update: (next) => view.rerender(<OccupancyGrid {...next} />) };
}

const textOf = (selector) => document.querySelector(selector)?.textContent;
const readout = () => textOf('[data-part="readout"]');
const legend = () => [textOf("[data-ramp]"), ...screen.queryAllByRole("listitem").map((item) => item.textContent)];
const greys = Object.fromEntries(Array.from({ length: 102 }, (_, index) => [index - 1, `rgb(${index} 0 0)`]));

it.each([
  ["probabilities", { grid: [Float32Array.of(0.1, 0.8)] }, ["Free 0 Occupied 1"]],
  ["probabilities with NaN", { grid: [[0.1, NaN]] }, ["Free 0 Occupied 1", "Unknown NaN"]],
  ["percentages", { grid: { data: Int8Array.of(-1, 0, 30), width: 3 } }, ["Free 0 Occupied 100", "Unknown -1"]],
  ["log-odds", { grid: [[-3.5, -1, 2]] }, ["Free -4 Occupied 4"]],
  ["costs", { grid: [[1, 254, Infinity]] }, ["Free 0 Occupied 255"]],
  ["a range", { grid: [[0, 1]], range: [255, 0] }, ["Free 255 Occupied 0"]],
  ["a message", { grid: message([0, 0], 2) }, ["Free 0 Occupied 100", "Unknown -1"]],
  ["a palette for -1 to 100", { grid: [[0, 1]], palette: greys }, ["Free 0 Occupied 100", "Unknown -1"]],
  [
    "a message with named colours",
    { grid: message([0, 0], 2), palette: { 99: { color: "red", label: "Near" }, 100: { color: "red", label: "Hit" } } },
    ["Free 0 Hit 100", "Unknown -1", "Near 99"],
  ],
  [
    "the handout's numbers",
    { grid: [[0, 1]] },
    [undefined, "Empty 0", "Gatherer 1", "Generator 2", "Resource 3", "Obstacle 4"],
  ],
])("the legend of %s", (_, props, expected) => {
  show(props);
  expect(legend()).toEqual(expected);
});

it("reads a float32 out as it was written", () => {
  show({ grid: [Float32Array.of(0.7, 0.1)] });
  expect(readout()).toBe("(0, 0) holds 0.7: Occupied");
});

it("paints any number of a ramp, and says so when the app writes into the same array", async () => {
  const data = Float32Array.of(0.1, NaN);
  const onPaint = ([{ x }], value) => {
    data[x] = value;
    board.update({ grid: { data, width: 2 }, onPaint });
  };
  const board = show({ grid: { data, width: 2 }, onPaint });
  await board.paint(NaN, at(0, 0));
  await board.paint(0.3, at(1, 0));
  expect(data).toEqual(Float32Array.of(NaN, 0.3));
  expect(screen.getByText("Painted 1 cell: 0.3.")).toBeInTheDocument();
});

describe("a ROS message", () => {
  const map = message([0, 100, 0, -1, 0, 40], 2);

  it("counts its rows from the bottom, and is read out in metres", async () => {
    const board = show({ grid: map });
    expect(readout()).toBe("(0, 0) at x -0.75 m, y 2.25 m holds 0: Free");
    expect(textOf('[data-part="status"]')).toContain("1 m by 1.5 m, 0.5 m a cell");
    expect(screen.getAllByRole("gridcell").map((cell) => cell.dataset.value)).toEqual("0 40 0 -1 0 100".split(" "));
    expect([await board.cell(at(1, 1)), readout()]).toEqual([-1, "(1, 1) at x -0.25 m, y 2.75 m holds -1: Unknown"]);
  });

  it("reports its own cells to the app", async () => {
    const [onCellClick, onPaint] = [vi.fn(), vi.fn()];
    const board = show({ grid: map, onCellClick, onPaint });
    await board.choose(at(1, 0));
    await board.paint(65, at(0, 2));
    expect([onCellClick.mock.calls, onPaint.mock.calls]).toEqual([[[at(1, 0), 100]], [[[at(0, 2)], 65]]]);
  });

  it("keeps the zoom and the cursor on their place in the world as it grows", async () => {
    const board = show({ grid: message(new Int8Array(40 * 40), 40, at(0, 0)) });
    await board.cell(at(20, 10));
    fireEvent.click(screen.getByRole("button", { name: "Zoom in" }));
    const box = () => document.querySelector("[data-cursor]").style.cssText;
    const before = box();
    board.update({ grid: message(new Int8Array(60 * 60), 60, at(-5, -2)) });
    expect([readout(), box()]).toEqual(["(30, 14) at x 10.25 m, y 5.25 m holds 0: Free", before]);
  });
});

describe("bad data, on a server", () => {
  const pose = { position: at(1, 1), orientation: { x: 0, y: 0, z: 0, w: 1 } };
  const map = message([0, 0], 2);
  const inFrame = (frame_id, content) => ({ ...content, header: { frame_id } });

  it.each([
    [{ grid: { ...map, data: [0] } }, "grid.data has 1 numbers, and 2 by 1 cells need 2."],
    [{ grid: map, range: [1, 1] }, "range must be two different numbers"],
    [{ grid: map, annotations: { poses: pose } }, "annotations.poses must be a list."],
    [{ grid: map, annotations: { poses: [pose] } }, "annotations.poses[0] is not { at: … }."],
    [{ grid: map, annotations: { paths: [{ through: 3 }] } }, "annotations.paths[0].through must be a list."],
    [{ grid: [[0]], annotations: { poses: [{ at: pose }] } }, "grid must be a ROS message."],
    [
      { grid: inFrame("map", map), annotations: { poses: [{ at: inFrame("odom", { pose }) }] } },
      "A pose must be in the map",
    ],
    [
      { grid: inFrame("map", map), annotations: { paths: [{ through: inFrame("odom", { poses: [pose] }) }] } },
      "A pose must be in the map",
    ],
  ])("gets a message (%#)", (props, text) => {
    expect(renderToString(<OccupancyGrid {...props} />)).toContain(text);
  });

  it.each(["map", "/map", ""])("is not a pose in the frame %j on a map in the frame map", (name) => {
    const annotations = { poses: [{ at: inFrame(name, { pose }) }] };
    expect(renderToString(<OccupancyGrid grid={inFrame("map", map)} annotations={annotations} />)).toContain(
      'role="grid"',
    );
  });

  it("is not a pose or a path that has yet to arrive", () => {
    const annotations = { poses: [{ at: undefined }, { at: { position: at(null, 1) } }], paths: [{ through: null }] };
    expect(renderToString(<OccupancyGrid grid={map} annotations={annotations} />)).toContain('role="grid"');
  });
});
