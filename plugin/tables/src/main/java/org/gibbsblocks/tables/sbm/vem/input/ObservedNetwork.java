package org.gibbsblocks.tables.sbm.vem.input;

import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.terms.LayerNames;

/**
 * The network that the input tables describe.
 *
 * @param law the law that its weights were read for
 * @param lawIsStated whether a setting or a table named that law
 */
public record ObservedNetwork(
    NetworkKind kind,
    Law law,
    boolean lawIsStated,
    NetworkNodes nodes,
    LayerNames layers,
    ObservedCovariates covariates,
    NodePairs edges,
    NodePairs unobserved) {}
