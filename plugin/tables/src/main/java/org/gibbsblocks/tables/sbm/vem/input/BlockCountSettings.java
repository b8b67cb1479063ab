package org.gibbsblocks.tables.sbm.vem.input;

import java.util.OptionalLong;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;

/** The numbers of blocks that the settings allow. */
public record BlockCountSettings(Settings settings) {
  /** Refuses settings that contradict each other. */
  public void check() {
    if (settings.get(VemSettings.MIN_BLOCKS) > most().orElse(Long.MAX_VALUE)) {
      throw VemSettings.MIN_BLOCKS.about().refusal("is more than max-blocks. Lower it.");
    }
  }

  public OptionalLong most() {
    return settings.get(VemSettings.MAX_BLOCKS);
  }

  /** The setting that fixes a side's number, where one does. */
  Setting<OptionalLong> fixing(int side) {
    return side == 1 && settings.get(VemSettings.TARGET_BLOCKS).isPresent()
        ? VemSettings.TARGET_BLOCKS
        : VemSettings.BLOCKS;
  }

  /** The bounds for a network; {@code reach} stands in for a missing max-blocks. */
  public BlockBounds bounds(NetworkKind kind, SideSizes nodes, SideSizes reach) {
    int[] least = new int[2];
    int[] most = new int[2];
    for (int side = 0; side < kind.sides(); side++) {
      OptionalLong fixed = settings.get(fixing(side));
      least[side] = (int) fixed.orElse(settings.get(VemSettings.MIN_BLOCKS));
      if (least[side] > nodes.on(side)) {
        Setting<?> setting = fixed.isPresent() ? fixing(side) : VemSettings.MIN_BLOCKS;
        throw setting.about().refusal("asks for " + tooMany(least[side], kind, nodes, side));
      }
      long limit = fixed.orElse(most().orElse(Math.max(least[side], reach.on(side))));
      most[side] = (int) Math.min(limit, nodes.on(side));
    }
    return new BlockBounds(new SideSizes(least[0], least[1]), new SideSizes(most[0], most[1]));
  }

  public static String tooMany(int blocks, NetworkKind kind, SideSizes nodes, int side) {
    String where =
        kind != NetworkKind.BIPARTITE ? "network" : side == 0 ? "source side" : "target side";
    return blocks
        + " blocks, and the "
        + where
        + " has only "
        + nodes.on(side)
        + " nodes. Use fewer.";
  }
}
