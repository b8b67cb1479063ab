package org.gibbsblocks.tables.sbm.edges;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.covariates.PairGrid;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.read.EdgeEnds;
import org.gibbsblocks.tables.read.EdgeFormat;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.read.EdgeTable;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.FittedCovariates;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.MembershipsTable;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;

/**
 * Reads a network against the nodes of a fit, as SBM VEM read it. The fit gives its kind and law.
 *
 * @param ignored columns that have no say in the network
 * @param unobserved the ends of the pairs that were left out of the fit, at a port of their own
 */
public record FittedEdgesReader(
    EdgeEnds ends,
    ColumnSetting weight,
    ColumnSetting layer,
    ColumnListSetting ignored,
    ChoiceSetting<EdgeLayout> layout,
    UnobservedEnds unobserved) {
  /** The settings of a port; {@code prefix} starts the keys of the two ends. */
  public static FittedEdgesReader of(InPort port, InPort unobserved, String prefix) {
    Condition applies = port.optional() ? Condition.connected(port) : Condition.always();
    UnaryOperator<About> rare = about -> about.asAdvanced().onlyIf(applies);
    return new FittedEdgesReader(
        EdgeEnds.of(
            port,
            rare.apply(
                About.of(
                    prefix + "source-column",
                    "Source column of the edges",
                    "The node that an edge leaves.")),
            rare.apply(
                About.of(
                    prefix + "target-column",
                    "Target column of the edges",
                    "The node that an edge reaches."))),
        EdgeFormat.weightSetting(
            rare.apply(
                About.of(
                    "weight-column",
                    "Weight column",
                    "The edge's count or strength, as in SBM VEM.")),
            port),
        LayerNames.setting(
            rare.apply(
                About.of(
                    prefix + "layer-column",
                    "Layer column of the edges",
                    "For a fit with layers, as in SBM VEM.")),
            port),
        new ColumnListSetting(
            rare.apply(
                About.of(
                    "ignored-columns",
                    "Columns to ignore",
                    "Columns of the edges that have no say in the network, as in SBM VEM.")),
            List.of(port)),
        EdgeLayout.setting(applies),
        UnobservedEnds.of(unobserved));
  }

  public List<Setting<?>> settings() {
    return List.of(ends.source(), ends.target(), weight, layer, ignored, layout);
  }

  /** Refuses tables that lack a column. */
  public void check(Headers headers, Settings settings) {
    Optional<EdgeFormat.Columns> pairs =
        columns(new ColumnRoles(headers.get(weight.port()), settings), settings);
    headers
        .find(unobserved.port())
        .ifPresent(header -> unobserved.get(new ColumnRoles(header, settings), pairs, settings));
  }

  /** Gives the columns their roles; empty for a matrix. */
  private Optional<EdgeFormat.Columns> columns(ColumnRoles roles, Settings settings) {
    ignored.get(roles.header(), settings).forEach(one -> roles.assign("Ignored", one));
    return format(settings).columns(roles);
  }

  /** Pairs with a node that the fit lacks are left out, with a warning. */
  public FittedEdges read(Job job, BlocksTable model, MembershipsTable nodes, Run run) {
    InPort port = weight.port();
    Optional<Input> unseen = job.find(unobserved.port());
    FittedCovariates covariates = new FittedCovariates(model, nodes);
    List<Field> ofPairs = covariates.columns(job.roles(port));
    Optional<EdgeFormat.Columns> pairs = columns(job.roles(port), job.settings());
    Optional<Field> layerColumn = model.layerNames().columnIn(job.roles(port), layer);
    NetworkKind kind = model.model().kind();
    Optional<Law> law = model.lawOfEdges();
    EdgeTable table =
        format(job.settings())
            .open(
                job.input(port),
                job.roles(port),
                new EdgeFormat.Expected(Optional.of(kind), law.equals(Optional.of(Law.BERNOULLI))),
                run.part(0, 0.1));
    return EdgeListMemory.withList(
        table,
        unseen,
        run,
        list -> {
          table.readInto(list, job::warn, run.part(0.1, 0.8));
          if (!table.hasWeights() && model.model().law().support() == EdgeLaw.Support.REALS) {
            throw weight
                .about()
                .refusal("is needed, as the fit is one of real weights. Name the column.");
          }
          unseen.ifPresent(
              input ->
                  list.addRows(
                      input,
                      unobserved.get(job.roles(unobserved.port()), pairs, job.settings()),
                      row -> Double.NaN,
                      run.part(0.8, 0.9)));
          toNodes(list, nodes, kind, job);
          MergedEdges.Stated stated =
              new MergedEdges.Stated(
                  Optional.of(kind), law, model.degreeCorrected(), layout.about());
          LineLayers layers =
              LineLayers.read(job, model.layerNames(), list, layerColumn, unseen, run.quiet());
          SideSizes shape = nodes.memberships().nodes();
          MergedEdges merged =
              MergedEdges.of(list, layers, table, shape, nodes::name, stated, job::warn, run);
          if (unseen.isEmpty() && merged.unobserved().size() < model.unobservedPairs()) {
            throw job.headers()
                .get(port)
                .refusal(
                    "the fit left out "
                        + model.unobservedPairs()
                        + " pairs, which would count here as having no edge. Connect them to the input"
                        + " unobserved, as in SBM VEM.");
          }
          if (model.covariates().isEmpty()) {
            return new FittedEdges(merged, List.of());
          }
          PairGrid grid = new PairGrid(kind, shape, model.layers().size());
          EdgeCovariates read =
              EdgeCovariates.read(
                  job, ofPairs, list, layers, merged, grid, nodes::name, run.quiet());
          read.gap()
              .ifPresent(gap -> job.warn("In the edges table, " + gap + "They are left out."));
          return new FittedEdges(
              merged,
              IntStream.range(0, grid.layers())
                  .mapToObj(each -> covariates.effects(read.values(), each))
                  .toList());
        });
  }

  private EdgeFormat format(Settings settings) {
    return new EdgeFormat(
        ends,
        Optional.of(weight),
        new EdgeFormat.Remedies(
            "name it in weight-column",
            "name it in ignored-columns",
            "set layout to matrix",
            "If it has the layers of the fit, name it in layer-column. "),
        settings.get(layout) == EdgeLayout.MATRIX);
  }

  /** A line without two known ends becomes a loop of weight 0, which counts for nothing. */
  private void toNodes(EdgeList list, MembershipsTable nodes, NetworkKind kind, Job job) {
    List<String> names = list.names().keys();
    int[] asSource = names.stream().mapToInt(name -> nodes.find(0, name)).toArray();
    int[] asTarget = names.stream().mapToInt(name -> nodes.find(kind.sides() - 1, name)).toArray();
    long unknown = 0;
    String example = "";
    for (int line = 0; line < list.size(); line++) {
      int first = list.sources[line];
      int second = list.targets[line];
      // A bipartite pair may be written target first.
      boolean straight = asSource[first] >= 0 && asTarget[second] >= 0;
      list.sources[line] = asSource[straight ? first : second];
      list.targets[line] = asTarget[straight ? second : first];
      if (list.sources[line] < 0 || list.targets[line] < 0) {
        if (line < list.edgeLines() && unknown++ == 0) {
          example = Names.quote(names.get(first)) + " and " + Names.quote(names.get(second));
        }
        list.sources[line] = 0;
        list.targets[line] = 0;
        list.weights[line] = 0;
      }
    }
    if (list.edgeLines() == 0) {
      job.warn("The edges table has no edges. Connect those that the model was fitted to.");
    }
    if (unknown > 0 && unknown == list.edgeLines()) {
      throw job.headers()
          .get(weight.port())
          .refusal(
              "the memberships table has none of its pairs of nodes, such as "
                  + example
                  + ". Connect the edges that the model was fitted to.");
    }
    if (unknown > 0) {
      job.warn(
          "Edges with a node that the memberships table lacks were left out: "
              + unknown
              + ", such as "
              + example
              + ".");
    }
  }
}
