import type { Point } from "../rules/point.ts";

/** A ROS `geometry_msgs/Pose`, in metres, or a message with one in its `pose`, such as `PoseStamped` or `Odometry`. */
export type RosPose =
  | {
      readonly position: Readonly<Point> & { readonly z?: number };
      readonly orientation?: { readonly x: number; readonly y: number; readonly z: number; readonly w: number };
    }
  | { readonly pose: RosPose };

/** A `nav_msgs/OccupancyGrid` of ROS 1 or 2. Its cell (0, 0) is at the bottom left. */
export interface RosOccupancyGrid {
  /** Only its `frame_id` is read. A pose or a path that names another frame is refused. */
  readonly header?: unknown;
  /** The size in cells, the metres in a cell's side, and the pose of the bottom left corner. */
  readonly info: {
    readonly width: number;
    readonly height: number;
    readonly resolution: number;
    readonly origin: RosPose;
    readonly map_load_time?: unknown;
  };
  /** Row after row, from the bottom: 0 is free, 100 occupied and -1 unknown. Text is read as the bytes in base64. */
  readonly data: ArrayLike<number> | string;
}

/** A grid of your own numbers: a list of rows, all the rows in one array with their width, or a ROS message. */
export type GridData =
  | readonly ArrayLike<number>[]
  | { readonly data: ArrayLike<number>; readonly width: number; readonly height?: number }
  | RosOccupancyGrid;
