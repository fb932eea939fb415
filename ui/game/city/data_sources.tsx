import type { JSX } from "preact";
import { phrase, t } from "../../kit/text/t.ts";

const SOURCES = [
  {
    heading: phrase("A timetable"),
    gives: phrase(
      "Every line, station and train, at its real times. The tunnels and the town are invented.",
    ),
    formats: phrase("A GTFS feed's zip, from your transit agency's open-data page, or from:"),
    links: {
      "Mobility Database": "https://mobilitydatabase.org",
      "Transitland": "https://www.transit.land/feeds",
    },
  },
  {
    heading: phrase("A map"),
    gives: phrase(
      "Each track, tunnel and platform, and the streets and buildings. Alone, it has a train every five minutes.",
    ),
    formats: phrase(
      "OpenStreetMap, as PBF, XML, Overpass JSON or GeoJSON. Draw a box round your city at:",
    ),
    links: {
      "BBBike extracts": "https://extract.bbbike.org",
      "Overpass Turbo": "https://overpass-turbo.eu",
    },
  },
  {
    heading: phrase("Heights, if you like"),
    gives: phrase("The hills and valleys. Without them the land is level."),
    formats: phrase("A GeoTIFF, an SRTM .hgt or an ESRI .asc, as from:"),
    links: { "OpenTopography": "https://portal.opentopography.org" },
  },
] as const;

/** What each kind of file gives, and where it is to be had. */
export function DataSources(): JSX.Element {
  return (
    <div class="pack-lists data-sources">
      {SOURCES.map(({ heading, gives, formats, links }) => (
        <section key={heading}>
          <h3>{t(heading)}</h3>
          <p>{t(gives)}</p>
          <p class="aside">{t(formats)}</p>
          <ul>
            {Object.entries(links).map(([name, href]) => (
              <li key={name}>
                <a href={href} target="_blank" rel="noopener noreferrer">{name}</a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p class="aside">
        {t(
          "The files stay on this computer. The pack that is made of them carries their credit and licence.",
        )}
      </p>
    </div>
  );
}
