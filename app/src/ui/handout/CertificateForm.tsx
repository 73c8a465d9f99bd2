// `[certificate]`, and the picture behind it.

import type { VNode } from "preact";

import { spelled } from "../../../generated/engine";
import { each, type Edit, get, type NewValue, textOf, typed } from "../../rules/outline";
import { kept } from "../../work/intake";
import { result } from "../../work/run";
import { change, changeRules, outline, work } from "../../work/state";
import { Check, Field, type Option, PickButton, Select } from "../controls";

const PAPERS: Option[] = [["", "A4"], ["A4 portrait", "A4, upright"], ["A4 landscape", "A4, on its side"], ["Letter portrait", "Letter, upright"], ["Letter landscape", "Letter, on its side"]];

const edit = (key: string, value?: NewValue): Edit => ({ path: ["certificate", key], value });

export function CertificateForm(): VNode {
  const root = outline.value;
  const [text, only, paper, perPage] = ["text", "only", "paper", "per_page"].map((key) => textOf(get(root, ["certificate", key])));
  const shown = result.value?.views[0].columns ?? [];
  const [award, rank] = ["award", "rank"].map((section) => each(root, [section]).map((path) => spelled(textOf(get(root, [...path, "name"])) || section))[0]);
  const name = spelled((shown.find(({ name }) => /name|entrant|team/i.test(name)) ?? shown.find(({ kind }) => kind === "text") ?? shown[0])?.name ?? "name");
  const title = textOf(get(root, ["title"])).replace(/[{}]/g, "$&$&");
  const sample = [title && `### ${title}`, award && `# {${award}}`, `## {${name}}`, rank && `came {ordinal(${rank})}`].filter(Boolean).join("\n") + "\n";
  const ranked = rank && `${rank} is not blank`;
  const own = [edit("text", sample), edit("only", award ? `${award} is not blank` : ranked), edit("each", get(root, [...(each(root, ["output"])[0] ?? ["output"]), "each"]))];
  const who: Option[] = [["", "Everyone"], ...(ranked ? [[ranked, "Everyone with a rank"] as Option] : []), ...(award ? [[`${award} is not blank`, "Everyone with a prize or grade"] as Option] : [])];
  const { background } = work.value;
  return (
    <>
      <fieldset>
        <legend>Wording</legend>
        <Check name="wording" checked={!text} onChange={() => changeRules(["text", "only", "each", "order"].map((key) => edit(key)))}>The usual one <small>for each prize or grade</small></Check>
        <Check name="wording" checked={Boolean(text)} onChange={() => changeRules(own)}>My own words <small>for certificates or result slips</small></Check>
        {text && (
          <>
            <Field label="Text" rows={6} value={text} check={(text) => !text.trim() && "Write what each one says."} onChange={(value) => changeRules([edit("text", value)], "certificate")} />
            <p class="soft">A column’s name in braces, such as {`{${name}}`}, is filled in for each entrant. A line that starts with # is large.</p>
            <Select label="Who gets one" value={only} options={who} onChange={(value) => changeRules([edit("only", value || undefined)])} />
          </>
        )}
      </fieldset>
      <fieldset>
        <legend>Paper</legend>
        <div class="pairs">
          <Select label="Size" value={paper} options={PAPERS} onChange={(value) => changeRules([edit("paper", value || undefined)])} />
          <Select label="On each sheet" value={perPage || "1"} options={["1", "2", "4", "6", "8"]} onChange={(value) => changeRules([edit("per_page", typed(value))])} />
        </div>
        <div class="row">
          <PickButton accept="image/*" onPick={async ([file]) => change({ background: await kept(file) })}>{background ? "Choose another picture" : "Put my own picture behind"}</PickButton>
          {background && <button class="link" onClick={() => change({ background: null })}>Remove {background.name}</button>}
        </div>
      </fieldset>
    </>
  );
}
