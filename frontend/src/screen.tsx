export { mountFigure } from "./figure";
