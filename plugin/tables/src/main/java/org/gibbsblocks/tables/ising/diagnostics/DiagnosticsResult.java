package org.gibbsblocks.tables.ising.diagnostics;

import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.adequacy.GoodnessOfFit;
import org.gibbsblocks.core.ising.adequacy.GoodnessOfFit.Comparison;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.view.Panel;

/** Writes the outputs. */
record DiagnosticsResult(List<ModelDiagnosis> diagnoses, boolean hasModelColumn) implements Result {
  private static final int MOST_MODELS_SHOWN = 4;

  @Override
  public void write(Outputs outputs, Run run) {
    TableWriter checks = outputs.writer(DiagnosticsOutputs.CHECKS);
    TableWriter summary = outputs.writer(DiagnosticsOutputs.SUMMARY);
    TableWriter items = outputs.writer(DiagnosticsOutputs.ITEMS);
    TableWriter edges = outputs.writer(DiagnosticsOutputs.EDGES);
    TableWriter drops = outputs.writer(DiagnosticsOutputs.STABILITY);
    for (ModelDiagnosis diagnosis : diagnoses) {
      for (Comparison comparison : diagnosis.fit().comparisons()) {
        run.checkCancelled();
        writeCheck(comparison, begin(checks, diagnosis));
      }
      writeSummary(diagnosis, begin(summary, diagnosis));
      if (diagnosis.network().isPresent()) {
        NetworkWriter network = new NetworkWriter(diagnosis.network().get());
        network.writeItems(() -> begin(items, diagnosis));
        network.writeEdges(() -> begin(edges, diagnosis));
        network.writeStability(() -> begin(drops, diagnosis));
      }
    }
  }

  @Override
  public List<Panel> panels() {
    return diagnoses.stream()
        .limit(MOST_MODELS_SHOWN)
        .flatMap(
            diagnosis ->
                Stream.concat(
                    EnvelopePanels.of(diagnosis).stream(),
                    diagnosis.network().stream()
                        .flatMap(network -> new NetworkPanels(diagnosis, network).all().stream())))
        .toList();
  }

  private TableWriter begin(TableWriter out, ModelDiagnosis diagnosis) {
    return hasModelColumn ? out.text(diagnosis.name()) : out;
  }

  private static void writeCheck(Comparison comparison, TableWriter out) {
    out.text(Option.labelOf(comparison.check().kind()))
        .text(comparison.check().of())
        .realOrMissing(comparison.check().at())
        .real(comparison.observed())
        .real(comparison.expected())
        .real(comparison.lower())
        .real(comparison.upper())
        .real(comparison.z())
        .real(comparison.p())
        .real(comparison.adjustedP())
        .flag(comparison.isFlagged())
        .endRow();
  }

  private static void writeSummary(ModelDiagnosis diagnosis, TableWriter out) {
    GoodnessOfFit fit = diagnosis.fit();
    out.text(CheckNames.verdict(fit))
        .real(fit.p())
        .whole(fit.comparisons().size())
        .whole(fit.comparisons().stream().filter(Comparison::isFlagged).count())
        .text(CheckNames.worst(fit).map(worst -> CheckNames.describe(worst.check())).orElse(""))
        .whole(fit.simulations());
    NetworkWriter.writeFigures(diagnosis.network().flatMap(ItemNetwork::stability), out);
    out.endRow();
  }
}
