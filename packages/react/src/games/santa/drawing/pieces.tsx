import { memo, type ReactElement, type ReactNode } from "react";
import type { SantaMapProps } from "../props.ts";

type Drawn = Pick<SantaMapProps, "renderPiece">;

/** Flat values, so that a player whom a move leaves alone is not rendered again. */
interface PlayerProps extends Drawn {
  readonly index: number;
  readonly name: string;
  readonly isSanta: boolean;
}

const SKINS = ["#f6cfae", "#c98f62", "#e8b88c", "#96613f"];
const INK = "#232833";
const HAT = "M27 38C28 20 40 9 55 10c12 1 20 10 24 22l-6 3-5-8c3 4 4 7 5 11z";

/** A student in a mortarboard. The number on the gown tells them apart. */
function Student({ index }: { readonly index: number }): ReactElement {
  return (
    <>
      <ellipse cx={50} cy={88} rx={29} ry={5} opacity={0.18} />
      <path d="M23 82c0-17 9-28 27-28s27 11 27 28c0 9-54 9-54 0z" />
      <circle cx={50} cy={41} r={16} fill={SKINS[index % SKINS.length]} />
      <path d="M44 42v1m12-1v1m-10 6q4 3 8 0" stroke={INK} strokeWidth={3} className="gp-santa-line" />
      <path d="m50 10 29 12-13 5.5V35q-16-6-32 0v-7.5L21 22z" />
      <path d="M50 21l24 3v13" stroke="#f2b632" strokeWidth={3} className="gp-santa-line" />
      <text x={50} y={73} className="gp-santa-number" fontSize={index > 98 ? 18 : 26}>
        {index + 1}
      </text>
    </>
  );
}

function SantaClaus(): ReactElement {
  return (
    <>
      <ellipse cx={50} cy={88} rx={29} ry={5} opacity={0.18} />
      <path d="M21 82c0-16 10-26 29-26s29 10 29 26c0 9-58 9-58 0z" />
      <path d="M29 42c-5 20 7 35 21 41 14-6 26-21 21-41z" className="gp-santa-fur" />
      <path d="M35 40h30v9q-3 9-15 6-12 3-15-6z" fill={SKINS[0]} />
      <path d="M43 47v1m14-1v1m-11 15q4 3 8 0" stroke={INK} strokeWidth={3} className="gp-santa-line" />
      <circle cx={50} cy={54} r={4} fill="#e8806e" />
      <path d={HAT} />
      <rect x={24} y={32} width={52} height={11} rx={5.5} className="gp-santa-fur" />
      <circle cx={80} cy={35} r={6.5} className="gp-santa-fur" />
    </>
  );
}

export const Player = memo(function Player({ index, name, isSanta, renderPiece }: PlayerProps): ReactNode {
  if (isSanta) return renderPiece?.({ type: "santa", name }) ?? <SantaClaus />;
  return renderPiece?.({ type: "student", index, name }) ?? <Student index={index} />;
});

/** A station's bike, which is faint when there is none to take. */
export const Station = memo(function Station({ bikes, renderPiece }: Drawn & { readonly bikes: number }): ReactNode {
  return (
    renderPiece?.({ type: "station", bikes }) ?? (
      <g className="gp-santa-line" stroke="currentColor" strokeWidth={4} opacity={bikes ? 1 : 0.4}>
        <circle cx={29} cy={66} r={13} />
        <circle cx={71} cy={66} r={13} />
        <path d="m29 66 13-19h22L49 66H29m20 0-9-25m-5 0h11m25 25-9-28h-7" />
      </g>
    )
  );
});

/** The number of bikes, in a corner where a player on the station does not hide it. */
export const BikeCount = memo(function BikeCount({ bikes }: { readonly bikes: number }): ReactElement {
  const text = bikes > 999 ? "999+" : `${bikes}`;
  const width = 19 + 16 * text.length;
  return (
    <>
      <rect x={98 - width} y={2} width={width} height={35} rx={17.5} className="gp-santa-badge" />
      <text x={98 - width / 2} y={20} className="gp-santa-number" fontSize={26}>
        {text}
      </text>
    </>
  );
});

/** Santa's hat alone, in a dashed ring: he was here, and may be gone. */
export const Sighting = memo(function Sighting({ turn, renderPiece }: Drawn & { readonly turn: number }): ReactNode {
  return (
    renderPiece?.({ type: "sighting", turn }) ?? (
      <>
        <circle cx={50} cy={50} r={37} pathLength={120} className="gp-santa-seen" />
        <g transform="translate(6 24) scale(.83)">
          <path d={HAT} />
          <rect x={24} y={34} width={52} height={12} rx={6} className="gp-santa-fur" />
          <circle cx={80} cy={35} r={6.5} className="gp-santa-fur" />
        </g>
      </>
    )
  );
});
