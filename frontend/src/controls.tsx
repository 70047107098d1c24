import type { ComponentChildren } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { ButtonNode, CheckNode, ChoiceNode, Control, EntryNode, SliderNode, UploadNode } from "./nodes";
import { OutboxContext } from "./outbox";

/** Markup comes from Python, which has escaped all users' text in it. */
export const markup = (__html: string) => ({ dangerouslySetInnerHTML: { __html } });

export function Button({ node }: { node: ButtonNode }) {
  const outbox = useContext(OutboxContext);
  // A double-click, or a key held down, gives one order.
  const press = (event: MouseEvent) =>
    (node.repeats || (event.detail < 2 && !outbox.holds(node.id))) && outbox.post(node);
  const holdKey = (event: KeyboardEvent) =>
    event.repeat && event.key === "Enter" && !node.repeats && event.preventDefault();
  return (
    <button
      type="button"
      class={`vn-button ${node.classes}`}
      title={node.why ?? node.hint ?? (node.icon && node.label)}
      aria-label={node.icon && node.label}
      aria-disabled={node.why ? true : undefined}
      aria-pressed={node.pressed}
      aria-expanded={node.expanded}
      data-control={node.id}
      data-stamp={node.stamp}
      data-shortcut={node.shortcut}
      onClick={press}
      onKeyDown={holdKey}
    >
      {node.icon ?? node.label}
    </button>
  );
}

/** What the user has entered stands until Python has answered it. */
function useEntered<T>(node: Control, value: T): [T, (entered: T) => T] {
  const outbox = useContext(OutboxContext);
  const own = useRef(value);
  if (!outbox.holds(node.id)) own.current = value;
  const keep = (entered: T) => {
    own.current = entered;
    return entered;
  };
  return [own.current, keep];
}

function Field({ node, children }: { node: Control; children: ComponentChildren }) {
  return (
    <div class={`vn-field ${node.classes}`} title={node.hint}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is among its children */}
      <label>
        <span class="vn-label">{node.label}</span>
        {children}
      </label>
      {node.problem && <div class="vn-problem">{node.problem}</div>}
    </div>
  );
}

export function Entry({ node }: { node: EntryNode }) {
  const outbox = useContext(OutboxContext);
  const [value, keep] = useEntered(node, node.value ?? "");
  const typed = (event: Event) => keep((event.currentTarget as HTMLInputElement).value);
  const shared = {
    value,
    placeholder: node.placeholder,
    "aria-invalid": node.problem ? true : undefined,
    "data-control": node.id,
    onInput: (event: Event) => outbox.post(node, { text: typed(event) }, { replaces: true }),
  };
  const enter = (event: KeyboardEvent) =>
    event.key === "Enter" && !event.repeat && outbox.post(node, { text: typed(event), entered: true });
  return (
    <Field node={node}>
      {node.lines ? (
        <textarea rows={node.lines} {...shared} />
      ) : (
        <input type="text" autocomplete="off" spellcheck={false} onKeyDown={enter} {...shared} />
      )}
    </Field>
  );
}

export function Slider({ node }: { node: SliderNode }) {
  const outbox = useContext(OutboxContext);
  const [value, keep] = useEntered(node, node.value);
  return (
    <Field node={node}>
      <input
        type="range"
        min={node.low}
        max={node.high}
        step={node.step}
        value={value}
        data-control={node.id}
        onInput={(event) => outbox.post(node, keep(event.currentTarget.valueAsNumber), { replaces: true })}
      />
    </Field>
  );
}

export function Check({ node }: { node: CheckNode }) {
  const outbox = useContext(OutboxContext);
  const [value, keep] = useEntered(node, node.value ?? false);
  return (
    <label class={`vn-check ${node.classes}`} title={node.hint}>
      <input
        type="checkbox"
        checked={value}
        data-control={node.id}
        onChange={(event) => outbox.post(node, keep(event.currentTarget.checked))}
      />
      <span>{node.label}</span>
    </label>
  );
}

export function Choice({ node }: { node: ChoiceNode }) {
  const outbox = useContext(OutboxContext);
  const [chosen, keep] = useEntered(node, node.chosen ?? "");
  if (node.style === "menu") {
    return (
      <Field node={node}>
        <select
          value={chosen}
          aria-label={node.label}
          aria-invalid={node.problem ? true : undefined}
          data-control={node.id}
          onChange={(event) => outbox.post(node, keep(event.currentTarget.value))}
        >
          {node.options.map(({ name, label, note }) => (
            <option key={name} value={name}>
              {note ? `${label} (${note})` : label}
            </option>
          ))}
        </select>
      </Field>
    );
  }
  return (
    <div class={`vn-field vn-choice vn-as-${node.style} ${node.classes}`} title={node.hint}>
      <span class="vn-label">{node.label}</span>
      <fieldset aria-label={node.label}>
        {node.options.map(({ name, label, note, dim, icon, hint }) => (
          <button
            key={name}
            type="button"
            class={dim ? "vn-option vn-dim" : "vn-option"}
            title={hint}
            aria-pressed={name === node.chosen}
            onClick={() => outbox.post(node, name)}
          >
            {icon && <span class="vn-icon" {...markup(icon)} />}
            <span>{label}</span>
            {note && <small> {note}</small>}
          </button>
        ))}
      </fieldset>
      {node.problem && <div class="vn-problem">{node.problem}</div>}
    </div>
  );
}

export function Upload({ node }: { node: UploadNode }) {
  const outbox = useContext(OutboxContext);
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () =>
      outbox.post(node, { name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    if (file.size > node.most) outbox.post(node, { name: file.name });
    else reader.readAsDataURL(file);
    input.value = ""; // so that the same file can be chosen again
  }
  return (
    <label class={`vn-button vn-upload ${node.classes}`}>
      {node.label}
      <input type="file" accept={node.accept} data-control={node.id} onChange={take} />
    </label>
  );
}
