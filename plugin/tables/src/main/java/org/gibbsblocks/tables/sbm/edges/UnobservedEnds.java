package org.gibbsblocks.tables.sbm.edges;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.read.EdgeEnds;
import org.gibbsblocks.tables.read.EdgeFormat;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/** The two columns of a port with the pairs that are left out of a fit. */
public record UnobservedEnds(EdgeEnds ends) {
  public static UnobservedEnds of(InPort port) {
    UnaryOperator<About> rare = about -> about.asAdvanced().onlyIf(Condition.connected(port));
    return new UnobservedEnds(
        EdgeEnds.of(
            port,
            rare.apply(
                About.of(
                    "unobserved-source-column",
                    "Source column of the unobserved pairs",
                    "The first node of a pair to leave out.")),
            rare.apply(
                About.of(
                    "unobserved-target-column",
                    "Target column of the unobserved pairs",
                    "The second node of a pair to leave out."))));
  }

  public Section section() {
    return Section.of("Unobserved pairs", ends.source(), ends.target());
  }

  InPort port() {
    return ends.source().port();
  }

  /** Unless they are chosen, the columns named as those of the edges come first. */
  public ColumnRoles.Pair get(
      ColumnRoles roles, Optional<EdgeFormat.Columns> edges, Settings settings) {
    if (edges.isPresent()
        && (settings.get(ends.source()) + settings.get(ends.target())).isEmpty()) {
      roles.remember(ends.source(), edges.get().ends().first().name());
      roles.remember(ends.target(), edges.get().ends().second().name());
    }
    return ends.get(roles);
  }
}
