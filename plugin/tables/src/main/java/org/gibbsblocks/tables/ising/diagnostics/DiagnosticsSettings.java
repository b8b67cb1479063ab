package org.gibbsblocks.tables.ising.diagnostics;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.adequacy.ChecksTable;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.Setting;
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
                      + " often again for the stability of the centralities. 0 skips both. If empty:"
                      + " 1000, or as few as 200 where refits are slow.")
              .whenEmpty("200 to 1000"),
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
  static List<Setting<?>> all() {
    List<Setting<?>> settings =
        new ArrayList<>(
            List.of(
                ChecksTable.SIMULATIONS,
                RESAMPLES,
                CommonSettings.SEED,
                advanced(DataSettings.LAYOUT),
                IsingSettings.valueColumn(
                    DataSettings.VALUE_COLUMN.about().asAdvanced(), DataSettings.DATA),
                DataSettings.ITEM_COLUMNS,
                DataSettings.FREQUENCY_COLUMN,
                DataSettings.POSITIVE_VALUE,
                advanced(IsingSettings.SPINS),
                DataSettings.STATES,
                IsingSettings.NEIGHBOURS,
                IsingSettings.BOUNDARY,
                DataSettings.MISSING_COVARIATES));
    settings.addAll(DataSettings.SITE_COLUMNS.settings());
    settings.addAll(
        List.of(
            IsingSettings.SOURCE_COLUMN,
            IsingSettings.TARGET_COLUMN,
            IsingSettings.EDGE_CLASS_COLUMN));
    return settings;
  }

  private static <E extends Enum<E>> ChoiceSetting<E> advanced(ChoiceSetting<E> shared) {
    return new ChoiceSetting<>(shared.about().asAdvanced(), shared.type(), shared.labels());
  }
}
