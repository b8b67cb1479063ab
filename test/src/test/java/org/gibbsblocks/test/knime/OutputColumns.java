package org.gibbsblocks.test.knime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.execution.NodeRun;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.OutPort;

/** The columns that the nodes name themselves. Later nodes of a workflow are set up on them. */
public final class OutputColumns {
  private static final String BLOCK_MODEL =
      "memberships=Node,Block,Probability blocks=Source_block,Target_block,Connectivity";

  /** A node, its inputs' columns and its settings: one line for each shape of the outputs. */
  private static final List<String> USES =
      List.of(
          "chain-normaliser potentials=Previous_state,State,Potential length=3",
          "chain-normaliser potentials=State,Potential sequences=Sequence,Position,State,Count",
          "chain-learner sequences=Sequence,Position,State",
          "chain-learner sequences=Sequence,Position,State kind=gibbs",
          "chain-sampler potentials=Previous_state,State,Potential length=3",
          "ising-likelihood model=Term,Estimate rows=3 columns=3",
          "ising-likelihood data=Sample,Row,Column,Value marginals=true",
          "ising-likelihood data=Node,Value graph=Source,Target marginals=true",
          "ising-likelihood data=Group,Row,Column,Value compare-column=Group",
          "ising-likelihood data=A,B layout=items",
          "ising-sampler",
          "ising-diagnostics data=Row,Column,Value model=Model,Term,Estimate",
          "ising-sampler model=Term,Estimate sites=Node graph=Source,Target",
          "hidden-potts data=Row,Column,Value states=2",
          "hidden-potts data=A,B layout=grid states=2",
          "sbm-vem edges=Source,Target",
          "sbm-vem edges=Source,Target,Weight network=bipartite degree-corrected=true",
          "sbm-vem edges=Source,Target,Layer nodes=Node,X covariates=X",
          "sbm-sampler",
          "sbm-sampler law=poisson network=bipartite",
          "sbm-sampler " + BLOCK_MODEL,
          "sbm-diagnostics edges=Source,Target " + BLOCK_MODEL,
          "sbm-predictor edges=Source,Target per-node=true " + BLOCK_MODEL,
          "sbm-predictor pairs=Source,Target " + BLOCK_MODEL);

  private OutputColumns() {}

  /** Such as "sbm-vem column nodes Block". */
  public static Stream<String> names() {
    return USES.stream().flatMap(use -> namesOf(List.of(use.split(" "))).stream()).distinct();
  }

  private static List<String> namesOf(List<String> words) {
    NodeDefinition node = Nodes.byId(words.get(0));
    Map<String, List<String>> texts = new HashMap<>();
    for (String word : words.subList(1, words.size())) {
      String[] sides = word.replace('_', ' ').split("=", 2);
      texts.put(sides[0], List.of(sides[1].split(",")));
    }
    Map<InPort, Schema> inputs = new HashMap<>();
    for (InPort port : node.info().inPorts()) {
      List<String> columns = texts.remove(port.name());
      if (columns != null) {
        inputs.put(port, new Schema(columns.stream().map(Column::text).toList()));
      }
    }
    NodeRun configured = NodeRun.configure(node, texts, inputs);
    List<String> names = new ArrayList<>();
    for (OutPort port : node.info().outPorts()) {
      for (String column : configured.schema(port).map(Schema::names).orElse(List.of())) {
        names.add(node.info().id() + " column " + port.name() + " " + column);
      }
    }
    return names;
  }
}
