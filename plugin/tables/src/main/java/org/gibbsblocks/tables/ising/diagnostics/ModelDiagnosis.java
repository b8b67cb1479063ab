package org.gibbsblocks.tables.ising.diagnostics;

import java.util.Optional;
import org.gibbsblocks.core.adequacy.GoodnessOfFit;

/**
 * What was found for one model.
 *
 * @param name its value in the Model column, or empty
 * @param network for a questionnaire
 */
record ModelDiagnosis(String name, GoodnessOfFit fit, Optional<ItemNetwork> network) {
  /** A chart's title, with the name of the model. */
  String title(String chart) {
    return name.isEmpty() ? chart : chart + " (model " + name + ")";
  }
}
