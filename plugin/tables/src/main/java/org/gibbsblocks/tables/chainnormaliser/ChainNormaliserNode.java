package org.gibbsblocks.tables.chainnormaliser;

import java.util.List;
import java.util.Map;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;

/** The Gibbs Chain Normaliser node; its ports and computation are still to be written. */
public final class ChainNormaliserNode implements TableNode {
  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "chain-normaliser", "Gibbs Chain Normaliser", "", "", List.of(), List.of(), List.of(), "");
  }

  @Override
  public List<Setting<?>> ownSettings() {
    return List.of();
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    return Map.of();
  }

  @Override
  public Result compute(Job job) {
    throw new Refusal("This node is not written yet.");
  }
}
