package org.gibbsblocks.tables.sbm.vem;

import java.util.Optional;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.tables.sbm.Law;

/** The network that the input tables describe, with every choice of "auto" made. */
record ObservedNetwork(
    NetworkKind kind,
    Law law,
    boolean degreeCorrected,
    Optional<Law> readAs,
    NetworkNodes nodes,
    NodePairs edges,
    NodePairs unobserved) {}
