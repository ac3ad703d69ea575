/** The parts that boards are assembled from. Each has an example in client/gallery/examples. */

export { settled, type Where } from "./animate";
export type { PanZoomControls } from "./camera";
export { Card, CardBack } from "./card";
export { askToChoose, askToConfirm, Dialog } from "./dialog";
export { Die } from "./dice";
export { DiceTray } from "./dice-tray";
export { GraphMap, type Territory } from "./graph-map";
export { type Hex, HexGrid, hexagon, type Square, SquareGrid } from "./grids";
export type { GroupProps } from "./group";
export { Icon, type IconProps } from "./icon";
export { Fan, Hand, Pile, Row } from "./layouts";
export { Market } from "./market";
export { fade, flip, fly, type Pose, posed, pulse, roll, slide, travel } from "./motion";
export { Banner, Counter, Tally } from "./notices";
export { PanZoom } from "./pan-zoom";
export { type Picker, useSelection } from "./picker";
export { Piece } from "./piece";
export { CardChip, PlayingCard, playingCardChips, playingCardName } from "./playing-card";
export { floatScore, speak } from "./remarks";
export { ScoreSheet, ScoreTable } from "./score-table";
export { MuteButton, type Note, playSound, type SoundName } from "./sound";
export { type Suit, SuitIcon } from "./suits";
export { TemplateCard } from "./template-card";
export { Tooltip } from "./tooltip";
