package org.gibbsblocks.tables.ising.diagnostics;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.sites.NamedSites;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.SiteStructure;
import org.gibbsblocks.tables.read.KeyIndex;

/**
 * The items of data whose samples are respondents.
 *
 * @param itemOfSite for each design, its sites' places among the names
 */
record Questionnaire(List<String> names, List<int[]> itemOfSite) {
  /** A larger graph has too many pairs of sites to check each. */
  private static final int MOST_ITEMS_ON_A_GRAPH = 500;

  /** Empty for maps, and for graphs that are large or have fewer samples than sites. */
  static Optional<Questionnaire> of(Dataset data) {
    SiteStructure structure = data.designs().get(0).sites().structure();
    boolean smallGraph =
        structure == SiteStructure.GRAPH
            && data.sites() <= Math.min(data.count(), MOST_ITEMS_ON_A_GRAPH);
    if (!smallGraph && (structure != SiteStructure.ALL_PAIRS || data.count() < 2)) {
      return Optional.empty();
    }
    KeyIndex items = new KeyIndex();
    List<int[]> itemOfSite =
        data.designs().stream()
            .map(SiteDesign::sites)
            .map(sites -> ((NamedSites) sites).names().stream().mapToInt(items::add).toArray())
            .toList();
    return Optional.of(new Questionnaire(items.keys(), itemOfSite));
  }
}
