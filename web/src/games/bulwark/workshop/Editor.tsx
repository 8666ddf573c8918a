// Edits Bulwark's rules file: each unit on its tablet, and the two rules of the whole game.

import { useRestored } from "../../../platform/router/restore";
import type { EditorProps, Rules } from "../../../play/rules/editor";
import { Button } from "../../../ui/Button";
import { Options } from "../../../ui/Options";
import { Glyph } from "../components/Crystal";
import { type RulesFile, shortest, unitIn, withUnit } from "./edits";
import { type BulwarkForm, type FormUnit, forms } from "./form.gen";
import { StrikeMap } from "./StrikeMap";
import "./editor.css";

const formOf = (variant: string) => forms[variant] as BulwarkForm;
const titled = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

const SHOTS: { value: FormUnit["shot"]; title: string; blurb: string }[] = [
  { value: "melee", title: "Melee", blurb: "Nothing stops it." },
  { value: "straight", title: "Straight", blurb: "In Siege, towers and rubble stop it." },
  { value: "lob", title: "Lob", blurb: "It flies over everything." },
];
const EXTRAS: { value: BulwarkForm["extra"]; title: string }[] = [
  { value: "attacker", title: "One that strikes" },
  { value: "tower", title: "A second tower" },
];
const TIE_BREAKS = [
  { value: true, title: "Won on damage" },
  { value: false, title: "A draw" },
];

export function changed(variant: string, rules: Rules): string[] {
  const { units = [], extra, tie_break } = shortest(formOf(variant), rules);
  return [
    ...units.map(({ name }) => titled(name)),
    ...(extra === undefined ? [] : ["Extra unit"]),
    ...(tie_break === undefined ? [] : ["Level score"]),
  ];
}

export function Editor({ variant, rules: given, onChange }: EditorProps) {
  const [form, rules] = [formOf(variant), given as RulesFile];
  const [chosen, choose] = useRestored("unit", rules.units?.[0]?.name);
  const standard = (form.units.find(({ name }) => name === chosen) ?? form.units[0]) as FormUnit;
  const unit = unitIn(rules, standard);
  const isChanged = (name: string) => !!rules.units?.some((each) => each.name === name);
  const setUnit = (next: FormUnit) => onChange(withUnit(form, rules, next));
  const set = (values: RulesFile) => onChange(shortest(form, { ...rules, ...values }));

  return (
    <div class="bulwark-editor">
      <fieldset class="unit-picker" aria-label="Unit">
        {form.units.map(({ name }) => (
          <label key={name} data-unit={name} data-changed={isChanged(name)}>
            <input
              type="radio"
              name="unit"
              aria-label={isChanged(name) ? `${titled(name)}, changed` : titled(name)}
              title={titled(name)}
              checked={name === unit.name}
              onChange={() => choose(name)}
            />
            <Glyph unit={name} side="jade" />
            <small>{titled(name)}</small>
          </label>
        ))}
      </fieldset>
      <section class="big-tablet">
        <header>
          <h2>{titled(unit.name)}</h2>
          <Button
            quiet
            action="reset-unit"
            aria-disabled={!isChanged(unit.name)}
            onClick={() => setUnit(standard)}
          >
            Reset
          </Button>
        </header>
        {unit.most_strikes > 0 ? (
          <StrikeMap key={unit.name} form={form} unit={unit} onChange={setUnit} />
        ) : (
          <div class="no-strikes">
            <Glyph unit={unit.name} side="jade" />
            <p class="map-note">It has no facing, so it cannot strike.</p>
          </div>
        )}
        <fieldset class="gem-picker">
          <legend>
            Health {unit.health}{" "}
            {unit.health !== standard.health && <small>(standard: {standard.health})</small>}
          </legend>
          {Array.from({ length: form.most_health }, (_, index) => index + 1).map((health) => (
            <label key={health} data-health={health} data-lit={health <= unit.health}>
              <input
                type="radio"
                name="health"
                aria-label={`Health ${health}`}
                checked={health === unit.health}
                onChange={() => setUnit({ ...unit, health })}
              />
            </label>
          ))}
        </fieldset>
      </section>
      <div class="stack">
        {unit.most_strikes > 0 && (
          <Options
            legend={`How the ${unit.name} strikes`}
            inRow
            options={SHOTS}
            value={unit.shot}
            onChange={(shot) => setUnit({ ...unit, shot })}
          />
        )}
        <Options
          legend="The first seat's extra unit"
          inRow
          options={EXTRAS}
          value={rules.extra ?? form.extra}
          onChange={(extra) => set({ extra })}
        />
        <Options
          legend="A level score is"
          inRow
          options={TIE_BREAKS}
          value={rules.tie_break ?? form.tie_break}
          onChange={(tie_break) => set({ tie_break })}
        />
      </div>
    </div>
  );
}
