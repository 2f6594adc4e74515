import type { ScatterChart } from "../../page/content.ts";
import { html, type Markup } from "../markup.ts";
import { emptyFigure, figure } from "./figure.ts";
import { placed, plot, seriesMark } from "./plot.ts";
import { isKnown, type Scale, scaleOf, valueText } from "./scale.ts";

export function scatterChart({ caption, x, y, points: all }: ScatterChart): Markup {
  const points = all.filter((point) => isKnown(point.x) && isKnown(point.y));
  if (points.length === 0) return emptyFigure(caption);
  const scale = (side: "x" | "y"): Scale =>
    scaleOf(
      { x, y }[side],
      points.map((point) => point[side]),
    );
  const [across, up] = [scale("x"), scale("y")];
  const groups = [...new Set(points.map(({ group }) => group))];
  const marks = points.map((point) => {
    const tip = `${point.label}: ${valueText(point.x, x)}, ${valueText(point.y, y)}`;
    return placed(across.at(point.x), up.at(point.y), seriesMark(groups.indexOf(point.group), groups.length), tip);
  });
  const keys = groups.map((group, index) => ({ label: group ?? "Other", sample: seriesMark(index, groups.length) }));
  const chart = plot(caption, { ...x, ...across }, { ...y, ...up }, html`${marks}`);
  return figure(caption, keys.length > 1 ? keys : [], chart, {
    columns: ["Name", x.label, y.label],
    rows: all.map((point) => [point.label, valueText(point.x, x), valueText(point.y, y)]),
  });
}
