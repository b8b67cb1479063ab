package org.gibbsblocks.tables.ising.diagnostics;

import java.util.List;
import org.gibbsblocks.tables.adequacy.ChecksTable;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/** The node's input ports and settings. */
final class DiagnosticsSettings {
  static final InPort DATA =
      InPort.required(
              DataSettings.DATA.name(),
              "The table that the model was fitted to, or new data of the same kind.")
          .ofObservations();
  static final InPort MODEL =
      InPort.required(
          DataSettings.MODEL.name(),
          "The model output of Ising Exact Likelihood, or a table with the columns Term and"
              + " Estimate. With a Model column, each model in it is checked.");

  /** Fewer have no 95% interval. */
  private static final int FEWEST_RESAMPLES = 40;

  static final OptionalWholeSetting RESAMPLES =
      new OptionalWholeSetting(
          About.of(
                  "resamples",
                  "Bootstrap resamples",
                  "For a questionnaire: how often it is refitted for the edges' intervals, and as"
                      + " often again for the stability of the centralities. At least 40, or 0 to skip"
                      + " both. Automatic is 1000, or as few as 200 where refits are slow.")
              .whenEmpty("200 to 1000")
              .suggesting("1000"),
          0,
          100_000);

  private DiagnosticsSettings() {}

  static void check(Settings settings) {
    long resamples = settings.get(RESAMPLES).orElse(0);
    if (resamples > 0 && resamples < FEWEST_RESAMPLES) {
      throw RESAMPLES.about().refusal("must be 0, or at least " + FEWEST_RESAMPLES + ".");
    }
  }

  /** A fitted model says how to read its data, so the settings for that are out of sight. */
  static List<Section> sections() {
    return List.of(
        Section.of("Checks", ChecksTable.SIMULATIONS, RESAMPLES, CommonSettings.SEED),
        Section.of("Data", advanced(DataSettings.LAYOUT))
            .and(DataSettings.SITE_COLUMNS.settings())
            .and(
                List.of(
                    DataSettings.VALUE_COLUMN.with(DataSettings.VALUE_COLUMN.about().asAdvanced()),
                    new ColumnListSetting(
                        DataSettings.ITEM_COLUMNS.about().asAdvanced(), List.of(DATA)),
                    DataSettings.FREQUENCY_COLUMN,
                    DataSettings.POSITIVE_VALUE,
                    DataSettings.MISSING_COVARIATES)),
        IsingSettings.GRAPH_COLUMNS,
        Section.of(
            "Model",
            advanced(IsingSettings.SPINS),
            DataSettings.STATES,
            IsingSettings.NEIGHBOURS,
            IsingSettings.BOUNDARY));
  }

  private static <E extends Enum<E>> ChoiceSetting<E> advanced(ChoiceSetting<E> shared) {
    return new ChoiceSetting<>(shared.about().asAdvanced(), shared.type(), shared.labels());
  }
}
