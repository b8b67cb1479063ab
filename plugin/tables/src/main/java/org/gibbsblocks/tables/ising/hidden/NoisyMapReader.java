package org.gibbsblocks.tables.ising.hidden;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFitter;
import org.gibbsblocks.core.ising.fit.hidden.noise.GaussianChannels;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.dataset.DataReader;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.dataset.MeasurementReader;
import org.gibbsblocks.tables.ising.dataset.MeasurementReader.Measured;
import org.gibbsblocks.tables.ising.hidden.SegmenterSettings.ValueKind;
import org.gibbsblocks.tables.ising.layout.DataColumns;
import org.gibbsblocks.tables.ising.layout.LongColumns;
import org.gibbsblocks.tables.ising.layout.WideColumns;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;

/** Settles what the values are, and has them read by the readers of Ising Exact Likelihood. */
final class NoisyMapReader {
  private static final int MOST_LABELS = 20;

  private final Job job;
  private final MapColumns columns;
  private final ModelSpec outline;
  private final ColumnRoles roles;
  private final ValueSurvey survey;
  private final ValueKind kind;

  NoisyMapReader(Job job, MapColumns columns) {
    this.job = job;
    this.columns = columns;
    outline = SegmenterSettings.outline(job.settings());
    roles = job.roles(SegmenterSettings.DATA);
    kind = job.get(SegmenterSettings.VALUES);
    survey =
        new ValueSurvey(
            job.input(SegmenterSettings.DATA), columns.values(), job.run().part(0, 0.01));
  }

  NoisyMap read() {
    List<Field> fields = columns.isBySite() ? channels() : gridColumns();
    HiddenPottsFitter.requireWithinLimit(
        (double) survey.rows() * (columns.isBySite() ? 1 : fields.size()),
        (int) job.get(SegmenterSettings.STATES).orElse(2),
        outline.sites().neighbours().count());
    boolean several = columns.isBySite() && fields.size() > 1;
    if (several && (kind == ValueKind.LABELS || fields.size() > GaussianChannels.MOST_CHANNELS)) {
      throw roles
          .header()
          .refusal(
              String.format(
                  "%s are too many: a map has one column of labels, or up to %d of measurements. Choose with the setting value-column or channels.",
                  Names.quote(names(fields)), GaussianChannels.MOST_CHANNELS));
    }
    boolean measured =
        kind == ValueKind.AUTO
            ? several || survey.areMeasured(fields)
            : kind == ValueKind.MEASUREMENTS;
    if (columns.isBySite()) {
      fields.forEach(field -> roles.assign(several ? "Channels" : "Value", field));
    }
    // Without any value there are no labels to read, and the check below names the cause.
    boolean empty = fields.stream().noneMatch(survey::hasValues);
    NoisyMap map = measured || empty ? measurements(fields) : labels(fields);
    for (int channel = 0; channel < map.values().length; channel++) {
      requireVariety(map, channel);
    }
    return map;
  }

  /** Beside measurements, a column of classes is more likely the truth than a channel. */
  private List<Field> channels() {
    if (columns.settled()) {
      return columns.values();
    }
    List<Field> left = columns.values().stream().filter(f -> !survey.numbersTheRows(f)).toList();
    List<Field> chosen =
        left.stream()
            .filter(f -> kind != ValueKind.LABELS && survey.areMeasured(List.of(f)))
            .toList();
    if (chosen.isEmpty()) {
      chosen = left.size() == 1 ? left : roles.candidates(SegmenterSettings.VALUE_COLUMN);
      if (chosen.size() != 1) {
        throw roles
            .header()
            .refusal(
                "any of "
                    + Names.quote(names(columns.values()))
                    + " may hold the map. Choose with the setting value-column or channels.");
      }
    }
    if (left.size() > 1) {
      job.warn(
          "The map is read from "
              + Names.quote(names(chosen))
              + ". To choose otherwise, use the setting value-column or channels.");
    }
    return chosen;
  }

  /** Less a first column that names or numbers the rows. */
  private List<Field> gridColumns() {
    List<Field> all = columns.values();
    if (all.isEmpty()) {
      throw MapColumns.noMap(roles.header());
    }
    boolean labelled =
        !columns.settled()
            && all.size() > 1
            && all.get(0).index() == 0
            && (survey.numbersTheRows(all.get(0)) || survey.isText(all.get(0)));
    return labelled ? all.subList(1, all.size()) : all;
  }

  private NoisyMap measurements(List<Field> fields) {
    if (!columns.isBySite() && fields.size() < columns.values().size()) {
      job.warn(
          "The column "
              + Names.quote(columns.values().get(0).name())
              + " labels the rows, and was left out.");
    }
    MeasurementReader reader = new MeasurementReader(job, outline);
    Measured read =
        columns.layout() instanceof WideColumns wide
            ? reader.read(
                new WideColumns(
                    roles,
                    wide.layout(),
                    fields,
                    true,
                    wide.sample(),
                    wide.row(),
                    Optional.empty()))
            : reader.read(((LongColumns) columns.layout()).places(), fields);
    SiteTable table = read.table();
    List<LatticeSites> maps =
        IntStream.of(table.designOfSample())
            .mapToObj(k -> onLattice(table.designs().get(k).sites()))
            .toList();
    int[] first = NoisyMap.firstSites(maps);
    double[][] values = new double[read.values().length][first[maps.size()]];
    for (int channel = 0; channel < values.length; channel++) {
      Arrays.fill(values[channel], Double.NaN);
      for (int row = 0; row < table.siteOfRow().length; row++) {
        values[channel][first[table.sampleOfRow()[row]] + table.siteOfRow()[row]] =
            read.values()[channel][row];
      }
    }
    return new NoisyMap(
        read.samples(),
        maps,
        Optional.of(table).filter(own -> columns.isBySite()),
        channelNames(fields),
        List.of(),
        values);
  }

  private NoisyMap labels(List<Field> fields) {
    DataColumns layout =
        columns.layout() instanceof LongColumns bySite
            ? new LongColumns(
                bySite.places(), Optional.of(fields.get(0)), true, Optional.empty(), List.of())
            : columns.layout();
    Dataset data = new DataReader(job, outline, Optional.empty(), true).read(layout);
    List<String> labels = data.labels().names();
    if (labels.size() > MOST_LABELS) {
      throw roles
          .header()
          .refusal(
              String.format(
                  "it has %d different labels, and the limit is %d. Merge the rare ones or, if they are numbers, set values to measurements.",
                  labels.size(), MOST_LABELS));
    }
    if (data.count() != data.samples().size()) {
      throw roles
          .header()
          .refusal("a column counts the maps. Remove it, and give each map its own rows.");
    }
    if (kind == ValueKind.AUTO
        && labels.size() > 2
        && fields.stream().anyMatch(survey::hasNumbers)) {
      job.warn(
          "The values "
              + Names.quote(labels)
              + " are taken as labels. If they are amounts, set values to measurements.");
    }
    double[] values =
        data.samples().stream()
            .flatMapToInt(
                sample ->
                    IntStream.range(0, sample.states().length).map(site -> sample.states()[site]))
            .mapToDouble(label -> label == IsingModel.FREE ? Double.NaN : label)
            .toArray();
    return new NoisyMap(
        data.samples().stream().map(Dataset.Sample::name).toList(),
        data.samples().stream().map(sample -> onLattice(data.sitesOf(sample))).toList(),
        data.rows().map(Dataset.SourceRows::table),
        channelNames(fields),
        labels,
        new double[][] {values});
  }

  private void requireVariety(NoisyMap map, int channel) {
    double[] seen = Arrays.stream(map.values()[channel]).filter(v -> !Double.isNaN(v)).toArray();
    String what =
        map.channels().size() > 1
            ? "the channel " + Names.quote(map.channels().get(channel))
            : "the map";
    if (seen.length == 0) {
      throw roles
          .header()
          .refusal(
              what + " has no values. Choose another column, or check the setting missing-values.");
    }
    if (Arrays.stream(seen).allMatch(value -> value == seen[0])) {
      throw roles
          .header()
          .refusal(
              String.format(
                  "%s is constant: every value is %s, so it has no classes to tell apart. Choose columns that vary.",
                  what,
                  map.hasLabels()
                      ? Names.quote(map.labels().get((int) seen[0]))
                      : Numbers.format(seen[0])));
    }
  }

  private LatticeSites onLattice(Sites sites) {
    if (sites instanceof LatticeSites placed) {
      return placed;
    }
    throw MapColumns.noMap(roles.header());
  }

  private List<String> channelNames(List<Field> fields) {
    return columns.isBySite() ? names(fields) : List.of("");
  }

  private static List<String> names(List<Field> fields) {
    return fields.stream().map(Field::name).toList();
  }
}
