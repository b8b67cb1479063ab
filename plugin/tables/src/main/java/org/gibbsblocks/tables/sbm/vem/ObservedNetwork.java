package org.gibbsblocks.tables.sbm.vem;

import java.util.Optional;
import org.gibbsblocks.core.sbm.network.Kind;
import org.gibbsblocks.core.sbm.network.Pairs;
import org.gibbsblocks.tables.sbm.Law;

/** The network that the input tables describe, with every choice of "auto" made. */
record ObservedNetwork(
    Kind kind,
    Law law,
    boolean degreeCorrected,
    Optional<Law> readAs,
    NetworkNodes nodes,
    Pairs edges,
    Pairs unobserved) {}
