package org.gibbsblocks.tables.ising.diagnostics;

import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.core.adequacy.GoodnessOfFit.Comparison;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.adequacy.ChecksTable;
import org.gibbsblocks.tables.adequacy.EnvelopePanels;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.view.Choice;
import org.gibbsblocks.tables.view.Panel;

/** Writes the outputs. */
record DiagnosticsResult(List<ModelDiagnosis> diagnoses, boolean hasModelColumn) implements Result {
  @Override
  public void write(Outputs outputs, Run run) {
    TableWriter checks = outputs.writer(ChecksTable.PORT);
    TableWriter summary = outputs.writer(DiagnosticsOutputs.SUMMARY);
    TableWriter items = outputs.writer(DiagnosticsOutputs.ITEMS);
    TableWriter edges = outputs.writer(DiagnosticsOutputs.EDGES);
    TableWriter drops = outputs.writer(DiagnosticsOutputs.STABILITY);
    for (ModelDiagnosis diagnosis : diagnoses) {
      for (Comparison comparison : diagnosis.fit().comparisons()) {
        run.checkCancelled();
        ChecksTable.write(comparison, begin(checks, diagnosis));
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
    List<String> names = diagnoses.stream().map(ModelDiagnosis::name).toList();
    return new Choice("Model", names, k -> panelsOf(diagnoses.get(k))).orOnly();
  }

  private static List<Panel> panelsOf(ModelDiagnosis diagnosis) {
    return Stream.concat(
            EnvelopePanels.of(diagnosis.fit(), diagnosis::title).stream(),
            diagnosis.network().stream()
                .flatMap(network -> new NetworkPanels(diagnosis, network).all().stream()))
        .toList();
  }

  private TableWriter begin(TableWriter out, ModelDiagnosis diagnosis) {
    return hasModelColumn ? out.text(diagnosis.name()) : out;
  }

  private static void writeSummary(ModelDiagnosis diagnosis, TableWriter out) {
    ChecksTable.writeVerdict(diagnosis.fit(), out);
    NetworkWriter.writeFigures(diagnosis.network().flatMap(ItemNetwork::stability), out);
    out.endRow();
  }
}
