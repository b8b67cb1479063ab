package org.gibbsblocks.core.sbm.internal.sparse;

/**
 * The pairs of each node in one layer, as their source or as their target. An undirected network
 * has one direction, which lists every pair at both ends.
 *
 * @param edges with the law's statistic of each weight
 * @param unobserved with the propensity of each partner
 * @param own each node's propensity in this role
 * @param partner each node's propensity at the other end
 */
public record DirectedAdjacency(
    Adjacency edges, Adjacency unobserved, double[] own, double[] partner) {}
