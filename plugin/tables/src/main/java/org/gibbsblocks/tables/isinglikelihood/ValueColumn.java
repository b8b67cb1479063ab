package org.gibbsblocks.tables.isinglikelihood;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.SiteColumns;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.settings.Settings;

/** Finds the column of states in data with a row for each site. */
final class ValueColumn {
  private ValueColumn() {}

  static Field toFit(Headers headers, Settings settings, SiteColumns.Found places) {
    Header header = headers.get(Ports.DATA);
    List<Field> taken = new ArrayList<>(places.all());
    taken.addAll(DataSettings.COVARIATES.get(header, settings));
    return byName(headers, settings, taken)
        .or(
            () ->
                Optional.of(others(header, taken))
                    .filter(rest -> rest.size() == 1)
                    .map(rest -> rest.get(0)))
        .orElseThrow(
            () ->
                header.lacks(
                    String.format(
                        "no Value column was found. %s Choose it with the setting value-column. %s",
                        header.listing(), Layouts.HINT)));
  }

  /** The chosen column, the one that the model was fitted to, or a guess. There may be none. */
  static Optional<Field> toEvaluate(Job job, SiteColumns.Found places, ModelSpec model) {
    Header header = job.headers().get(Ports.DATA);
    List<Field> taken = new ArrayList<>(places.all());
    model.sites().covariates().forEach(name -> header.find(name).ifPresent(taken::add));
    boolean fitted = !model.valueColumn().isEmpty();
    Optional<Field> value =
        Optional.of(model.valueColumn())
            .filter(name -> fitted && job.get(DataSettings.VALUE_COLUMN).isEmpty())
            .flatMap(header::find)
            .filter(field -> !taken.contains(field))
            .or(() -> byName(job.headers(), job.settings(), taken));
    List<Field> others = others(header, taken);
    if (value.isPresent() || others.isEmpty()) {
      return value;
    }
    if (!fitted && others.size() == 1) {
      job.warn("The column " + Names.quote(others.get(0).name()) + " is taken as the Value.");
      return Optional.of(others.get(0));
    }
    job.warn(
        "No Value column was found, so there is no likelihood. If the data have one, choose it"
            + " with the setting value-column.");
    return Optional.empty();
  }

  private static Optional<Field> byName(Headers headers, Settings settings, List<Field> taken) {
    Optional<Field> value =
        DataSettings.VALUE_COLUMN.find(headers, settings, taken.toArray(Field[]::new));
    if (value.isPresent() && taken.contains(value.get())) {
      throw DataSettings.VALUE_COLUMN
          .about()
          .refusal(
              String.format(
                  "names %s, which is also a covariate or says where a site is. Choose another.",
                  Names.quote(value.get().name())));
    }
    return value;
  }

  private static List<Field> others(Header header, List<Field> taken) {
    return header.fields().stream()
        .filter(field -> !taken.contains(field) && !LabelColumns.isNamedAsOne(field))
        .toList();
  }
}
