package org.gibbsblocks.tables.sbm.vem;

import java.util.List;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.BlockHierarchy;
import org.gibbsblocks.core.sbm.FitScore;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.SideNames;
import org.gibbsblocks.tables.sbm.vem.input.NodeTableReader;
import org.gibbsblocks.tables.sbm.vem.input.ObservedNetwork;
import org.gibbsblocks.tables.sbm.vem.input.VemColumns;
import org.gibbsblocks.tables.sbm.vem.input.VemSettings;
import org.gibbsblocks.tables.view.Panel;

/** Writes a fit to the node's ports. */
record VemResult(
    ObservedNetwork observed,
    BlockFit fit,
    BlockHierarchy hierarchy,
    BlocksTable table,
    List<Estimate> effects,
    VemSettings.BlockCriterion criterion,
    VemColumns columns)
    implements Result {
  private static final double LEAST_PROBABILITY = 1e-10;
  private static final int NODES_BETWEEN_REPORTS = 1024;

  @Override
  public void write(Outputs outputs, Run run) {
    int keptColumns = columns.kept().size();
    TableWriter nodes = outputs.writer(VemOutputs.NODES);
    TableWriter memberships = outputs.writer(VemOutputs.MEMBERSHIPS);
    TableWriter levels = outputs.writer(VemOutputs.HIERARCHY);
    for (int node = 0; node < fit.network().size(); node++) {
      if (node % NODES_BETWEEN_REPORTS == 0) {
        run.progress((double) node / fit.network().size(), "Writing the nodes");
      }
      writeNode(node, keptColumns, nodes);
      writeMemberships(node, memberships);
      writeLevels(node, levels);
    }
    table.write(outputs.writer(VemOutputs.BLOCKS), columns.layer().isPresent());
    TableWriter terms = outputs.writer(VemOutputs.EFFECTS);
    for (Estimate effect : effects) {
      terms.text(term(effect)).realOrMissing(effect.value());
      effect.waldFigures().forEach(terms::realOrMissing);
      terms.endRow();
    }
    TableWriter selection = outputs.writer(VemOutputs.SELECTION);
    for (FitScore score : fit.selection()) {
      write(score, selection).flag(score.equals(fit.score()));
      EdgeLaw law = table.law() == Law.BERNOULLI ? score.model().law() : score.model().fittedLaw();
      selection.text(Option.idOf(Law.of(law))).flag(score.model().degreeCorrected());
      selection.realOrMissing(score.logEvidence()).realOrMissing(score.bethe()).endRow();
    }
    TableWriter trace = outputs.writer(VemOutputs.TRACE);
    for (int iteration = 0; iteration < fit.trace().length; iteration++) {
      trace.whole(iteration).real(fit.trace()[iteration]);
      trace
          .realOrMissing(fit.betheTrace().length > 0 ? fit.betheTrace()[iteration] : Double.NaN)
          .endRow();
    }
    TableWriter summary = write(fit.score(), outputs.writer(VemOutputs.SUMMARY));
    summary.text(Option.idOf(fit.network().kind())).text(Option.idOf(table.law()));
    summary
        .flag(table.degreeCorrected())
        .whole(fit.network().size())
        .whole(observed.edges().size());
    summary.whole(observed.unobserved().size()).text(Option.idOf(criterion));
    summary.realOrMissing(fit.score().logEvidence()).realOrMissing(fit.score().bethe()).endRow();
  }

  private TableWriter write(FitScore score, TableWriter out) {
    out.whole(score.blocks().sources());
    out.cell(
        fit.network().kind() == NetworkKind.BIPARTITE
            ? Cells.whole(score.blocks().targets())
            : Cells.MISSING);
    return out.real(score.elbo())
        .real(score.icl())
        .whole(score.iterations())
        .flag(score.converged());
  }

  private TableWriter begin(int node, TableWriter out) {
    return out.text(observed.nodes().name(node))
        .text(SideNames.name(fit.network().kind(), fit.network().nodes().sideOf(node)));
  }

  private void writeNode(int node, int keptColumns, TableWriter out) {
    begin(node, out);
    NodeTableReader.Entry entry = observed.nodes().entry(node).orElse(null);
    for (int column = 0; column < keptColumns; column++) {
      out.cell(entry == null ? Cells.MISSING : entry.kept()[column]);
    }
    int block = fit.labels()[node];
    out.whole(table.names().number(block)).real(fit.membership(node, block)).endRow();
  }

  private void writeLevels(int node, TableWriter out) {
    int block = fit.labels()[node];
    begin(node, out).whole(1).whole(table.names().number(block)).endRow();
    for (int above = 0; above < hierarchy.levels().size(); above++) {
      begin(node, out).whole(above + 2).whole(hierarchy.levels().get(above).number(block)).endRow();
    }
  }

  String term(Estimate effect) {
    return observed.covariates().term(effect.parameter());
  }

  /** A node may have hundreds of rows, which share their cells. */
  private void writeMemberships(int node, TableWriter out) {
    int side = fit.network().nodes().sideOf(node);
    boolean source = table.degreeCorrected() && side == 0;
    boolean target = table.degreeCorrected() && side == fit.network().kind().sides() - 1;
    Cell name = Cells.text(observed.nodes().name(node));
    Cell asSource = source ? Cells.real(fit.out()[node]) : Cells.MISSING;
    Cell asTarget = target ? Cells.real(fit.in()[node]) : Cells.MISSING;
    for (int block = 0; block < fit.sizes().length; block++) {
      if (fit.membership(node, block) >= LEAST_PROBABILITY) {
        out.cell(name).text(SideNames.name(fit.network().kind(), side));
        out.whole(table.names().number(block)).real(fit.membership(node, block));
        out.cell(asSource).cell(asTarget);
        observed.covariates().ofNodes().forEach(covariate -> out.cell(covariate.cells().get(node)));
        out.endRow();
      }
    }
  }

  @Override
  public List<Panel> panels() {
    return VemView.panels(this);
  }

  @Override
  public String status() {
    return fit.score().converged() ? "OK" : "Not converged";
  }
}
