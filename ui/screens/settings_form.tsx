import type { JSX } from "preact";
import type { App } from "../app.ts";
import { asQuality, asResolution, FIELD_OF_VIEW_RANGE_DEG, RESOLUTIONS } from "../settings.ts";

export function SettingsForm({ app }: { app: App }): JSX.Element {
  const { resolution, fieldOfViewDeg, units, hints } = app.settings.current.value;
  const [narrowest, widest] = FIELD_OF_VIEW_RANGE_DEG;
  return (
    <div class="settings">
      <label>
        Quality
        <select
          value={app.quality}
          onChange={({ currentTarget }) =>
            app.changeSettings({ quality: asQuality(currentTarget.value) ?? "auto" })}
        >
          <option value="auto">Automatic</option>
          <option value="low">Low</option>
          <option value="medium">Medium</option>
          <option value="high">High</option>
        </select>
      </label>
      <label>
        Resolution
        <select
          value={resolution}
          onChange={({ currentTarget }) =>
            app.changeSettings({ resolution: asResolution(Number(currentTarget.value)) })}
        >
          <option value="auto">Automatic</option>
          {RESOLUTIONS.map((share) => <option key={share} value={share}>{share * 100}%</option>)}
        </select>
      </label>
      <label>
        <span>
          Field of view <span class="aside">{fieldOfViewDeg}°</span>
        </span>
        <input
          type="range"
          min={narrowest}
          max={widest}
          value={fieldOfViewDeg}
          onInput={({ currentTarget }) =>
            app.changeSettings({ fieldOfViewDeg: currentTarget.valueAsNumber })}
        />
      </label>
      <label>
        Speeds
        <select
          value={units}
          onChange={({ currentTarget }) =>
            app.changeSettings({ units: currentTarget.value === "mph" ? "mph" : "km/h" })}
        >
          <option>km/h</option>
          <option>mph</option>
        </select>
      </label>
      <label>
        Driving hints
        <input
          type="checkbox"
          checked={hints}
          onChange={({ currentTarget }) => app.changeSettings({ hints: currentTarget.checked })}
        />
      </label>
      {app.settings.trouble.value && (
        <p class="trouble" role="alert">{app.settings.trouble.value}</p>
      )}
    </div>
  );
}
