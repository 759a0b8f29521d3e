import { Game } from "fourfold";

globalThis.onmessage = ({ data }) => globalThis.postMessage(Game.load(data).chooseMove());
