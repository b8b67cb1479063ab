/**
 * Small general tools that chains, lattices and networks share. Each class stands alone; {@link
 * org.gibbsblocks.core.numerics.RandomStreams} is behind every seeded result.
 */
package org.gibbsblocks.core.numerics;
