package org.gibbsblocks.tables.ising.sampler;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;

/** Writes one template's samples in the chosen layout. */
final class SamplesWriter {
  private static final int MOST_COLUMNS = 100_000;

  private final SamplingInput input;
  private final SamplingInput.Template template;
  private final Sites sites;
  private final SamplerOutputColumns columns;
  private final Cell[] labels;

  /** A carried column's cell, at a site that has drawn a state. */
  private interface Carried {
    Cell at(int site, int state);
  }

  private SamplesWriter(
      SamplingInput input, SamplingInput.Template template, SamplerOutputColumns columns) {
    this.input = input;
    this.template = template;
    this.columns = columns;
    sites = input.design(template).sites();
    labels = labels(columns.types().value());
  }

  private Cell[] labels(ColumnType type) {
    return input.labels().names().stream()
        .map(name -> SiteTypes.cell(type, name, "state"))
        .toArray(Cell[]::new);
  }

  static Consumer<DrawnSample> of(
      SamplingInput input,
      SamplingInput.Template template,
      SamplerOutputColumns columns,
      Outputs outputs) {
    SamplesWriter rows = new SamplesWriter(input, template, columns);
    return switch (columns.layout()) {
      case SITES -> rows.bySite(outputs.writer(SamplerPorts.SAMPLES));
      case GRID -> rows.asGrid(outputs);
      case ITEMS -> rows.asItems(outputs);
    };
  }

  /** Refuses sites that a wide layout cannot hold. */
  static void requireFits(SamplingInput input, Job job) {
    DataLayout layout = job.get(IsingSamplerSettings.LAYOUT);
    if (layout == DataLayout.SITES) {
      return;
    }
    Sites sites = input.designs().get(0).sites();
    int width =
        sites instanceof LatticeSites l && layout == DataLayout.GRID
            ? l.lattice().columns()
            : sites.count();
    String problem = "";
    if (input.designs().stream().anyMatch(design -> design.sites() != sites)) {
      problem = "the samples of the sites table have different sites";
    } else if (layout == DataLayout.GRID && !(sites instanceof LatticeSites)) {
      problem = "the sites have no Row and Column";
    } else if (sites instanceof LatticeSites lattice
        && layout == DataLayout.GRID
        && lattice.lattice().hasHoles()) {
      problem = "the lattice has holes, which a grid cannot tell from missing values";
    } else if (width > MOST_COLUMNS) {
      problem =
          String.format(
              Locale.ROOT, "it would have %,d columns, and the limit is %,d", width, MOST_COLUMNS);
    }
    if (!problem.isEmpty()) {
      throw IsingSamplerSettings.LAYOUT
          .about()
          .refusal("does not suit these sites: " + problem + ". Use the layout sites.");
    }
  }

  private Consumer<DrawnSample> bySite(TableWriter out) {
    List<Carried> carried =
        IntStream.range(0, columns.carried().size()).mapToObj(this::carried).toList();
    return draw -> {
      for (int site = 0; site < draw.states().length; site++) {
        int state = draw.states()[site];
        columns.types().writePlace(sites, site, columns.start(out, draw));
        out.cell(labels[state]);
        for (Carried column : carried) {
          out.cell(column.at(site, state));
        }
        out.endRow();
      }
    };
  }

  private Carried carried(int index) {
    Field field = columns.carried().get(index);
    // Else a copy of the fitting node would fit the observed values again, and not the samples.
    if (isNamed(field, input.model().fitted().valueColumn())) {
      Cell[] own = labels(field.column().type());
      return (site, state) -> own[state];
    }
    Carried asGiven = (site, state) -> input.carried().row(template.rowOfSite()[site]).cell(index);
    SiteDesign design = input.design(template);
    ColumnType type = field.column().type();
    MissingValues codes = input.model().fitted().withCodes(field).header().missingValues();
    return design.covariates().entrySet().stream()
        .filter(covariate -> isNamed(field, covariate.getKey()))
        .filter(covariate -> type == ColumnType.REAL || type == ColumnType.TEXT)
        .<Carried>map(
            covariate ->
                (site, state) -> {
                  Cell given = asGiven.at(site, state);
                  return given.isMissing()
                          || codes.contains(given)
                          || MissingValues.meansNoNumber(given.text())
                      ? Cells.real(covariate.getValue()[site])
                      : given;
                })
        .findFirst()
        .orElse(asGiven);
  }

  private static boolean isNamed(Field field, String name) {
    return field.header().schema().indicesOf(name).equals(List.of(field.index()));
  }

  private Consumer<DrawnSample> asGrid(Outputs outputs) {
    LatticeSites lattice = (LatticeSites) sites;
    int width = lattice.lattice().columns();
    List<Column> own = new ArrayList<>(List.of(Column.of("Row", columns.types().row())));
    IntStream.range(0, width).forEach(k -> own.add(columns.state(lattice.gridColumnName(k))));
    TableWriter out = outputs.writer(SamplerPorts.SAMPLES, columns.wide(own));
    return draw -> {
      for (int row = 0; row < lattice.lattice().rows(); row++) {
        columns
            .startWide(out, draw)
            .cell(SiteTypes.coordinate(columns.types().row(), lattice.rows(), row));
        writeStates(out, draw.states(), row * width, width);
      }
    };
  }

  private Consumer<DrawnSample> asItems(Outputs outputs) {
    List<Column> own =
        IntStream.range(0, sites.count()).mapToObj(sites::name).map(columns::state).toList();
    TableWriter out = outputs.writer(SamplerPorts.SAMPLES, columns.wide(own));
    return draw -> writeStates(columns.startWide(out, draw), draw.states(), 0, own.size());
  }

  private void writeStates(TableWriter out, int[] states, int from, int count) {
    for (int site = from; site < from + count; site++) {
      out.cell(labels[states[site]]);
    }
    out.endRow();
  }
}
