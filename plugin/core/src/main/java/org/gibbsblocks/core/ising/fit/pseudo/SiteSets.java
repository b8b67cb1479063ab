package org.gibbsblocks.core.ising.fit.pseudo;

/** Which set each site of each cohort is in, from 0. */
public interface SiteSets {
  int NO_SET = -1;
  SiteSets ONE = (cohort, site) -> 0;

  int of(int cohort, int site);
}
