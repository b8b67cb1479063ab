package org.gibbsblocks.tables.sbmvem;

import java.util.Optional;
import org.gibbsblocks.core.sbm.network.Kind;
import org.gibbsblocks.core.sbm.network.Pairs;
import org.gibbsblocks.tables.sbm.Law;

/** The network that the input tables describe, with every choice of "auto" made. */
record Observed(
    Kind kind,
    Law law,
    boolean degreeCorrected,
    Optional<Law> readAs,
    NodeList nodes,
    Pairs edges,
    Pairs unobserved) {}
