/**
 * A questionnaire's network after the fit: its items' centrality and predictability, and how its
 * edges and centralities vary with the respondents. Start at {@link
 * org.gibbsblocks.core.ising.stability.NetworkStability}.
 */
package org.gibbsblocks.core.ising.stability;
