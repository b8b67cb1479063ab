package org.gibbsblocks.tables.sbm.vem;

import java.util.List;
import java.util.Map;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.BlocksReader;
import org.gibbsblocks.tables.sbm.vem.input.BlockCountSettings;
import org.gibbsblocks.tables.sbm.vem.input.VemColumns;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.gibbsblocks.tables.sbm.vem.input.VemSettings;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/** Fits a stochastic block model to a network by variational EM. */
public final class SbmVemNode implements TableNode {
  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "sbm-vem",
        "SBM VEM",
        "Finds the blocks of a network: groups of nodes that connect alike.",
        """
        Fits a stochastic block model by variational EM. Each node belongs to a block, and the \
        chance or weight of an edge depends only on the blocks of its two ends. Blocks can be \
        communities, but also hubs and followers, or a core and its periphery.

        The network may be undirected, directed or bipartite, with binary edges, counts or real \
        weights. The number of blocks, the law of counts and degree correction are chosen from the \
        data unless you give them. Time and memory grow \
        with the number of edges, so a million nodes fit in KNIME's default memory.""",
        List.of("stochastic block model", "network", "graph", "community detection", "clustering"),
        VemPorts.ALL,
        VemOutputs.ALL,
        "The adjacency matrix in block order, the connectivity between blocks as a matrix and as a"
            + " network, the effects of covariates, the criterion against the number of blocks, and the"
            + " objective by iteration. Click a block to list its members. A Name column of the nodes table names them.");
  }

  @Override
  public List<Section> ownSections() {
    return VemSettings.SECTIONS;
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    new BlockCountSettings(settings).check();
    headers.find(VemPorts.START).ifPresent(header -> BlocksReader.check(header, settings));
    VemColumns columns =
        VemColumns.of(headers, settings, port -> new ColumnRoles(headers.get(port), settings));
    boolean corrected =
        settings.get(VemSettings.DEGREE_CORRECTED) == VemSettings.DegreeCorrection.TRUE;
    settings.get(VemSettings.LAW).law().ifPresent(law -> columns.requireFor(law, corrected));
    return VemOutputs.schemas(columns);
  }

  @Override
  public Result compute(Job job) {
    return new VemFitting(job).fit();
  }
}
