package org.gibbsblocks.tables.ising.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFit;
import org.gibbsblocks.core.ising.fit.hidden.noise.GaussianChannels;
import org.gibbsblocks.core.ising.fit.hidden.noise.NoisyLabels;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.ising.hidden.SegmenterSettings.ValueKind;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelTableWriter;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.ising.model.TermKind;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.view.Panel;

/** Writes the outputs of one fit. */
record Segmentation(
    Job job, SegmenterOutputs columns, NoisyMap map, ObservationLaw law, HiddenPottsFit fit)
    implements Result {
  @Override
  public void write(Outputs outputs, Run run) {
    int states = columns.fixedStates().orElse(fit.states());
    TableWriter sites = outputs.writer(SegmenterOutputs.SITES, columns.sites(states));
    if (map.sourceRows().isPresent()) {
      followRows(sites, map.sourceRows().get(), states, run);
    } else {
      listSites(sites, states, run);
    }
    TableWriter classes =
        outputs.writer(SegmenterOutputs.CLASSES, SegmenterOutputs.classes(map.channels()));
    for (int state = 0; state < fit.states(); state++) {
      if (law instanceof NoisyLabels labels) {
        writeConfusion(classes, labels, state);
      } else {
        writeGaussian(classes, (GaussianChannels) law, state);
      }
    }
    writeModel(outputs.writer(SegmenterOutputs.MODEL));
    outputs
        .writer(SegmenterOutputs.SUMMARY)
        .real(fit.logLikelihood())
        .real(fit.accuracy().error())
        .real(fit.bic())
        .whole(fit.states())
        .real(fit.coupling().value())
        .whole(fit.parameters())
        .whole(law.sites())
        .text(Option.idOf(map.hasLabels() ? ValueKind.LABELS : ValueKind.MEASUREMENTS))
        .text(fit.accuracy().method())
        .endRow();
  }

  @Override
  public List<Panel> panels() {
    return new SegmenterView(map, law, fit).panels();
  }

  @Override
  public String status() {
    return fit.doubts().isEmpty()
        ? "OK"
        : fit.doubts().stream().map(HiddenPottsFit.Doubt::status).collect(Collectors.joining("; "));
  }

  /** The input's rows keep their order and their own cells. */
  private void followRows(TableWriter out, SiteTable table, int states, Run run) {
    int[] first = NoisyMap.firstSites(map.maps());
    List<Field> fields = columns.data().fields();
    PrimitiveIterator.OfInt sites =
        IntStream.range(0, table.siteOfRow().length)
            .map(row -> first[table.sampleOfRow()[row]] + table.siteOfRow()[row])
            .iterator();
    job.input(SegmenterSettings.DATA)
        .forEach(
            run,
            row -> {
              fields.forEach(field -> out.cell(field.cell(row)));
              endSite(out, sites.nextInt(), states);
            });
  }

  private void listSites(TableWriter out, int states, Run run) {
    SiteTypes types = columns.types();
    int index = 0;
    for (int sample = 0; sample < map.maps().size(); sample++) {
      LatticeSites sites = map.maps().get(sample);
      Cell name = SiteTypes.cell(types.sample(), map.samples().get(sample), "sample");
      run.progress((double) index / law.sites(), "Writing the sites");
      for (int site = 0; site < sites.count(); site++, index++) {
        double value = map.values()[0][index];
        out.cell(name)
            .cell(SiteTypes.coordinate(types.row(), sites.rows(), sites.lattice().row(site)))
            .cell(
                SiteTypes.coordinate(
                    types.column(), sites.columns(), sites.lattice().column(site)));
        if (map.hasLabels() && !Double.isNaN(value)) {
          out.cell(SiteTypes.cell(columns.valueType(), map.labels().get((int) value), "label"));
        } else {
          out.realOrMissing(value);
        }
        endSite(out, index, states);
      }
    }
  }

  private void endSite(TableWriter out, int site, int states) {
    int best = fit.mostProbable(site);
    out.whole(best + 1).real(fit.probability(site, best));
    for (int state = 0; state < states; state++) {
      out.realOrMissing(state < fit.states() ? fit.probability(site, state) : Double.NaN);
    }
    out.endRow();
  }

  private void writeGaussian(TableWriter out, GaussianChannels gaussian, int state) {
    double[] own = fit.classes().get(state);
    int channels = map.channels().size();
    double[] spreads = new double[channels];
    Arrays.setAll(spreads, a -> Math.sqrt(gaussian.covariance(own, a, a)));
    for (int a = 0; a < channels; a++) {
      out.whole(state + 1).real(gaussian.mean(own, a)).real(spreads[a]).real(fit.share(state));
      out.text(map.channels().get(a)).missing().missing();
      for (int b = 0; b < channels && channels > 1; b++) {
        out.real(a == b ? 1 : gaussian.covariance(own, a, b) / (spreads[a] * spreads[b]));
      }
      out.endRow();
    }
  }

  private void writeConfusion(TableWriter out, NoisyLabels labels, int state) {
    double[] probabilities = labels.probabilities(fit.classes().get(state));
    for (int label = 0; label < probabilities.length; label++) {
      out.whole(state + 1).missing().missing().real(fit.share(state));
      out.text(map.channels().get(0))
          .text(map.labels().get(label))
          .real(probabilities[label])
          .endRow();
    }
  }

  private void writeModel(TableWriter out) {
    List<String> names = SegmenterView.stateNames(fit);
    List<TermName> terms = new ArrayList<>();
    fit.fields()
        .forEach(
            field -> terms.add(TermName.of(TermKind.FIELD).ofState(names.get(field.parameter()))));
    terms.add(TermName.of(TermKind.COUPLING));
    ModelTableWriter table =
        new ModelTableWriter(
                new StateLabels(Spins.potts(fit.states()), names),
                map.maps().stream().map(SiteDesign::of).toList(),
                terms)
            .fittedTo(FittedData.NONE, map.samples(), MissingCovariates.FAIL);
    List<ModelTableWriter.Line> lines = new ArrayList<>();
    for (int k = 0; k < terms.size(); k++) {
      Estimate estimate = k < fit.fields().size() ? fit.fields().get(k) : fit.coupling();
      double[] figures = estimate.waldFigures().toArray();
      lines.add(new ModelTableWriter.Line(terms.get(k), estimate.value(), figures));
    }
    table.write(lines, columns.modelTypes(), () -> out);
  }
}
