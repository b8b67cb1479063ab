package org.gibbsblocks.core.chain;

/** How the sum over all sequences is taken. Every method is exact. */
public enum ChainMethod {
  /** The cheaper of recursion and matrix power. */
  AUTO,
  RECURSION,
  MATRIX_POWER,
  DIAGONALISATION,
  ENUMERATION
}
