"""Steps reaches the whole language, and none of its controls leads to a fault."""

import json
import os
import re
import tomllib

import pytest
from conftest import PRESETS, ROOT, example_files

from app import IS_SETTLED, App

# All the presets take over 20 minutes. These have choices, matches, joins, unfolding, caps and shares among them.
SAMPLE = ["admissions", "ects", "exam", "gang", "group-stage", "scholarship"]
TRIED = PRESETS if os.environ.get("EVERY_PRESET") else SAMPLE
SCHEMA = json.loads((ROOT / "docs/rules.schema.json").read_text())
# The parts of the schema, under the names that the lines of a card have for them.
SECTIONS = {
    **{name: SCHEMA["properties"][name] for name in ["input", "unfold"]},
    "certificate": SCHEMA["definitions"]["certificate"],
    **{name: SCHEMA["definitions"][name] for name in ["award", "tier", "join", "notice", "role", "read", "decision"]},
    "rank": SCHEMA["definitions"]["ranking"],
    "output": SCHEMA["definitions"]["view"],
    "setting": SCHEMA["properties"]["values"]["additionalProperties"]["anyOf"][1],
}
OPEN_ALL = """async () => {
    document.querySelectorAll('details.rest').forEach((it) => (it.open = true));
    document.querySelectorAll('.more[aria-expanded=false]').forEach((it) => it.click());
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll('[data-key]')]
        .filter((it) => it.querySelector('button, input, textarea')).map((it) => it.dataset.key);
}"""


def test_every_key_of_the_schema_has_a_control(app):
    app.example("admissions").go("Steps").add_step("notice").add_step("formula")
    app.go("Text").page.locator(".cm-content").press("Control+End")
    app.page.keyboard.insert_text("[[decision]]\nid = 'id'\nentrants = ['A1', 'A2']\n")
    found = {*app.go("Steps").page.evaluate(OPEN_ALL), *app.go("Tables").page.evaluate(OPEN_ALL)}
    cards = {*SECTIONS, "expects", "values", "columns"}
    wanted = {f"{section}.{key}" for section, part in SECTIONS.items() for key in part["properties"]}
    wanted |= {"columns", *(f"top.{key}" for key in SCHEMA["properties"] if key not in cards)}
    assert wanted - found == set()


def listed(value):
    return value if isinstance(value, list) else [value]


def typed(value):
    return str(value).lower() if isinstance(value, bool) else str(value)


class Builder:
    """Writes rules into the app through the controls of Steps, a key at a time."""

    def __init__(self, app: App):
        self.app, self.page = app, app.page

    def fill(self, box, text):
        box.fill(text)
        box.blur()

    def add(self, recipe, path=None, name=None):
        before = set(self.page.locator("[data-path]").evaluate_all("all => all.map(it => it.dataset.path)"))
        self.app.add_step(recipe)
        if name:
            paths = self.page.locator("[data-path]").evaluate_all("all => all.map(it => it.dataset.path)")
            (new,) = [own for own in paths if own not in before and own.startswith(path)]
            self.fill(self.app.card(new).locator(".new-name input").first, name)

    def use(self, opener, *texts):
        opener.click()
        for text in texts:
            self.page.locator("dialog.menu input").fill(text)
            self.page.get_by_role("menuitem").click()
        if self.page.locator("dialog.menu").count():
            self.page.keyboard.press("Escape")

    def formula(self, place, text):
        field = place.locator(".formula-field").last
        if not field.locator("textarea").count():
            field.locator(".as-text").click()
        self.fill(field.locator("textarea"), " ".join(typed(text).split()))

    def untick_all(self, pick, but=None):
        pick.click()
        while (ticked := self.page.locator("dialog.menu [aria-checked=true]", has_not_text=but)).count():
            before = pick.inner_text()
            ticked.first.click()
            self.page.wait_for_function("([it, old]) => it.innerText !== old", arg=[pick.element_handle(), before])
        self.page.keyboard.press("Escape")

    def field(self, line, kind, key, value):
        box, pick = line.locator("input, textarea").first, line.locator(".pick").first
        if kind in ("text", "long", "whole", "rows", "cell"):
            if kind == "rows" and (as_text := line.get_by_text("As text")).count():
                as_text.click()
            self.fill(box, typed(value))
        elif kind in ("words", "lists"):
            self.fill(box, "\n".join("; ".join(listed(item)) for item in listed(value)))
        elif kind == "flag" or (kind == "reasons" and value is False):
            if box.is_checked() != value:
                box.click()
                self.app.settle()
        elif kind == "type" and isinstance(value, list):
            self.use(pick, "; ".join(value))
        elif kind in ("choice", "type"):
            pick.click()
            self.page.locator(f'dialog.menu [data-value="{value}"]').click()
            self.page.wait_for_selector("dialog.menu", state="detached")
        elif kind == "name":
            self.use(pick, value)
        elif kind == "called" and "(" in str(value):
            self.formula(line, value)
        elif key in ("into", "across"):
            # An entry goes with its last name, so one holds its place meanwhile.
            self.use(pick, "unfinished")
            self.untick_all(pick, but="unfinished")
            self.use(pick, *listed(value), "unfinished")
        elif kind in ("names", "called", "reasons"):
            if key != "columns" and "unset" not in pick.get_attribute("class"):
                self.untick_all(pick)
            self.use(pick, *listed(value))
        elif kind in ("condition", "conditions", "amount", "formula"):
            for text in listed(value):
                self.formula(line, text)
        elif kind == "keys":
            self.keys(line, listed(value))
        elif kind == "on":
            pairs = list(value.items()) if isinstance(value, dict) else [(own, own) for own in listed(value)]
            for at, (theirs, ours) in enumerate(pairs):
                self.use(line.locator(".pick").nth(at), ours)
                self.fill(line.locator("input").nth(at), theirs)
        elif kind == "tiers":
            self.tiers(line, listed(value))
        else:
            assert kind == "newName"

    def keys(self, line, texts):
        for at, text in enumerate(texts):
            if line.locator(".formula-field").count() <= at:
                line.locator(".pick.add").click()
                self.page.get_by_text("A formula…").click()
            self.formula(line, text)

    def tiers(self, line, tiers):
        for at in range(1, len(tiers)):
            line.get_by_text("Add a prize").click()
            line.locator(f"[data-tier='{at}']").wait_for()
        for at, tier in enumerate(tiers):
            place = line.locator(f"[data-tier='{at}']")
            place.get_by_title("Who gets it").click()
            self.page.get_by_role("menuitemradio", name="all the rest").click()
            self.page.wait_for_selector("dialog.menu", state="detached")
            self.section(place, "tier", tier)

    def section(self, card, section, keys):
        card.evaluate("it => it.querySelector(':scope > .more[aria-expanded=false]')?.click()")
        for key, value in keys.items():
            line = card.locator(f'[data-key="{section}.{key}"]')
            kind = line.get_attribute("data-kind")
            if not isinstance(value, dict) or kind == "on":
                self.field(line, kind, key, value)
                continue
            for name, own in value.items():
                if not line.locator(f'[data-entry="{name}"]').count():
                    self.use(line.locator(".pick.add").last, name)
                self.field(line.locator(f'[data-entry="{name}"]'), kind, key, own)

    def build(self, rules):
        app, page = self.app, self.page
        many = {name: listed(rules.get(name, [])) for name in ["rank", "award", "join", "notice", "output"]}
        for card in page.locator("ol.steps > li:has(> .spread > .icon)").all()[::-1]:
            card.get_by_label("Remove this step").click()
        page.locator("details.rest summary").click()
        self.untick_all(app.card("input").locator(".pick").first)
        # A rule is not whole until its last step is there. While it has a fault, no choice is greyed for making one.
        self.add("formula", "columns", "unfinished")
        self.formula(app.card("columns unfinished"), "`not there yet`")
        self.section(app.card("title"), "top", {})
        self.untick_all(page.locator('[data-key="top.publish"] .pick'))

        for name in rules.get("columns", {}):
            self.add("formula", "columns", name)
        for section, recipe in [("rank", "rank"), ("award", "grades")]:
            for own in many[section]:
                self.add(recipe, section, own.get("name", section))
        for name, value in rules.get("values", {}).items():
            self.add("setting", "values", name)
            value = value["value"] if isinstance(value, dict) else value
            app.card(f"values {name}").locator(".more").click()
            text = "".join(f"{typed(own)};" for own in value) if isinstance(value, list) else value
            self.section(app.card(f"values {name}"), "setting", {"value": text})
        if unfold := rules.get("unfold"):
            self.add("unfold")
            self.fill(app.card("unfold").locator(".new-name input"), next(iter(unfold["into"])))
            self.section(app.card("unfold"), "unfold", {"label": "", "keep": False} | unfold)
        for name, role in rules.get("expects", {}).items():
            self.add("role", "expects", name)
            self.section(app.card(f"expects {name}"), "role", {"optional": False} | role)
        for recipe, count in [
            ("join", len(many["join"])),
            ("notice", len(many["notice"])),
            ("list", len(many["output"]) - 1),
        ]:
            for _ in range(count):
                self.add(recipe)

        for name, text in rules.get("columns", {}).items():
            self.formula(app.card(f"columns {name}"), text)
        usual = {"join": {"missing": "error", "rows": ""}}
        for section, all_keys in many.items():
            for at, keys in enumerate(all_keys):
                self.section(app.card(f"{section} {at}"), section, usual.get(section, {}) | keys)
        self.section(app.card("input"), "input", rules.get("input", {}))
        self.section(app.card("title"), "top", {"headings": rules.get("headings", {})})
        app.card("columns unfinished").get_by_label("Remove this step").click()


@pytest.mark.parametrize("preset", TRIED)
def test_a_presets_logic_can_be_built_from_nothing(app, placings, tmp_path, preset):
    files, joined = example_files(preset)
    app.own_rule(files[0].read_text(), files[0].name)
    Builder(app).build(tomllib.loads((ROOT / f"presets/{preset}.toml").read_text()))
    built = re.sub(r"(?ms)^publish = \[.*?\]\n", "", app.rules(), count=1)
    (tmp_path / "built.toml").write_text(built)
    tables = [*files, *(f"--table={path.stem}={path}" for path in joined)]
    views = [view.get("name") for view in listed(tomllib.loads(built).get("output", {}))]
    for flags in [[], *(["--view", name] for name in views[1:2])]:
        assert placings("run", "built.toml", *tables, *flags) == placings("run", preset, *tables, *flags)


# It runs in the page, since a preset has up to several hundred controls. After each it undoes what that did.
USE_ALL = f"""async () => {{
    let [doing, since] = ['', Date.now()];
    const frame = () => {{
        if (Date.now() - since > 60000) throw new Error(`Stuck at ${{doing}}`);
        return new Promise((done) => setTimeout(done));
    }};
    const settle = async () => {{
        for (let calm = 0; calm < 3; calm = ({IS_SETTLED})() ? calm + 1 : 0) await frame();
    }};
    const until = async (isSo) => {{
        while (!isSo()) await frame();
    }};
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const undo = all('header button').find((it) => it.textContent === 'Undo');
    const [trouble, headings] = [[], () => all('[role=columnheader]').map((it) => it.textContent)];
    let used = 0;
    const judge = async (what, check) => {{
        await settle();
        const fault = document.querySelector('.problems .fault, .refusal');
        if (fault || undo.disabled) trouble.push(`${{what}}: ${{fault?.innerText ?? 'did nothing'}}`);
        else if (check && !(await check())) trouble.push(`${{what}}: is in no list`);
        used++;
        while (!undo.disabled) undo.click(), await frame();
        await settle();
    }};
    const controls = () => all('.steps :is(.pick, .add, .sign:not(.as-text), input[type=checkbox])')
        .filter((it) => it.offsetParent);
    for (let at = 0; at < controls().length; at++) {{
        const control = controls()[at];
        const what = `${{control.closest('[data-path]').dataset.path}} ${{control.title || control.textContent}}`;
        [doing, since] = [what, Date.now()];
        control.click();
        await frame();
        if (control.matches('.pick')) {{
            const menu = document.querySelector('dialog.menu');
            const others = all(':is([role=menuitemradio][aria-checked=false], [role=menuitemcheckbox])', menu)
                .filter((it) => it.textContent !== 'A formula…');
            // Each is tried when it is chosen, and one that would not run is greyed.
            for (const choice of others.slice(0, 3)) {{
                choice.click();
                while (undo.disabled && menu.open && choice.ariaDisabled !== 'true') await frame();
                if (!undo.disabled || !menu.open) break;
            }}
            const wasChosen = !undo.disabled || !menu.open;
            menu.close();
            await settle();
            if (wasChosen) await judge(what);
        }} else {{
            await settle();
            if (!(control.closest('label') ?? control).nextElementSibling?.matches('[role=status]')) await judge(what);
        }}
    }}
    const isListed = (name) => async () => {{
        for (const tab of all('.outcome .tabs button').slice(0, -1)) {{
            tab.click();
            await settle();
            if (headings().includes(name())) return true;
        }}
    }};
    for (let at = 0; ; at++) {{
        [doing, since] = [`new step ${{at}}`, Date.now()];
        await until(() => !document.querySelector('dialog'));
        document.querySelector('.add-step').click();
        await until(() => document.querySelector('[data-recipe]'));
        const [recipe, names] = [all('[data-recipe]')[at], () => all('ol.steps .new-name input').map((it) => it.value)];
        const [dialog, before] = [document.querySelector('dialog.window'), names()];
        recipe?.click();
        while (recipe && dialog.isConnected && !recipe.disabled) await frame();
        dialog.close();
        if (!recipe) return {{ trouble, used }};
        const made = () => names().find((name) => !before.includes(name));
        await frame();
        const id = recipe.dataset.recipe;
        if (!recipe.disabled) await judge(id, made() && id !== 'unfold' && isListed(made));
    }}
}}"""


@pytest.mark.parametrize("preset", TRIED)
def test_no_control_leads_to_a_fault_or_does_nothing(app, preset):
    app.example(preset).go("Steps").wait_until_kept()
    app.page.reload()
    outcome = App(app.page).settle().page.evaluate(USE_ALL)
    assert not outcome["trouble"], "\n".join(outcome["trouble"])
    assert outcome["used"] > 15
