import { LabIcon } from "@jupyterlab/ui-components";

function icon(name: string, shapes: string): LabIcon {
  return new LabIcon({
    name: `voidnb:${name}`,
    svgstr: `<svg xmlns="http://www.w3.org/2000/svg" width="16" viewBox="0 0 24 24">
      <g class="jp-icon-selectable" fill="#b8860b" fill-rule="evenodd">${shapes}</g></svg>`,
  });
}

export const shipIcon = icon("ship", '<path d="M12 1.5 20 22l-8-4.5L4 22zm0 7-2.6 7 2.6-1.4 2.6 1.4z"/>');

export const courseIcon = icon(
  "course",
  '<path d="M2 4q5-1.5 9.2 1.2v15Q7 17.5 2 19zm20 0q-5-1.5-9.2 1.2v15Q17 17.5 22 19z"/>',
);

export const scenarioIcon = icon(
  "scenario",
  '<path d="M2 2h20v20H2zm1.6 1.6v16.8h16.8V3.6zM8.5 10l3 8.5-3-1.7-3 1.7zm7 4-3-8.5 3 1.7 3-1.7z"/>',
);
