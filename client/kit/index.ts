/** "parlour/kit": everything that a board is made of. */

import "./tokens.css";
import "./say.css";

export { html } from "htm/preact";
export type { ComponentChildren, ComponentType, JSX, Ref, RefObject, VNode } from "preact";
export { createContext, Fragment, h, render } from "preact";
export {
  useCallback,
  useContext,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "preact/hooks";
export * from "./api";
export type { BoardProps } from "./board";
export {
  defineBoard,
  ExtraPanel,
  InPlayerPanel,
  InPromptBar,
  useBoard,
  useComponents,
  useEvents,
  useTakes,
} from "./board";
export { isInstant } from "./instant";
export type { Move } from "./move";
export { useMove, useMoves } from "./moves";
export * from "./parts";
export { Say, SeatName } from "./say";
export { plain, t } from "./text";
