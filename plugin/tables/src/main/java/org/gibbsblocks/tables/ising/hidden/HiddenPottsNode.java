package org.gibbsblocks.tables.ising.hidden;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFit;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFitter;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/** The Hidden Potts Segmenter node: finds the classes behind a noisy map. */
public final class HiddenPottsNode implements TableNode {
  private static final String DESCRIPTION =
      """
      Divides a noisy map into classes: vegetation in an aerial picture, tissues in a scan, zones of \
      a field. Each site has a hidden class, and neighbours tend to share it. What was measured at a \
      site is Gaussian with its class's mean and spread. A map of labels, some of them wrong, works too.

      The classes and the coupling, which says how much to trust the neighbours, are estimated by \
      maximum likelihood, so there is no smoothing to tune. BIC chooses the number of classes unless \
      you give it. Gaps get a class from their surroundings.

      A map may have 1024 x 1024 cells with 2 classes, 512 x 512 with 4, and 256 x 256 with 8.""";

  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "hidden-potts",
        "Hidden Potts Segmenter",
        "Finds the classes behind a map of noisy measurements or labels.",
        DESCRIPTION,
        List.of(
            "segmentation",
            "image",
            "hidden Markov random field",
            "spatial clustering",
            "denoising",
            "raster"),
        List.of(SegmenterSettings.DATA),
        List.of(
            SegmenterOutputs.SITES,
            SegmenterOutputs.CLASSES,
            SegmenterOutputs.MODEL,
            SegmenterOutputs.SUMMARY),
        "Maps of the classes, the data and the certainty; each class's mean or labels; the coupling with its interval; and BIC by the number of states.");
  }

  @Override
  public List<Section> ownSections() {
    return SegmenterSettings.sections();
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    Header header = headers.get(SegmenterSettings.DATA);
    MapColumns columns = MapColumns.of(new ColumnRoles(header, settings), headers, settings);
    return SegmenterOutputs.of(header, columns, settings).schemas();
  }

  @Override
  public Set<String> groupableColumns() {
    return Set.of("Sample");
  }

  @Override
  public Result compute(Job job) {
    ColumnRoles roles = job.roles(SegmenterSettings.DATA);
    MapColumns columns = MapColumns.of(roles, job.headers(), job.settings());
    SegmenterOutputs outputs = SegmenterOutputs.of(roles.header(), columns, job.settings());
    NoisyMap map = new NoisyMapReader(job, columns).read();
    ObservationLaw law = map.law();
    HiddenPottsFit fit =
        HiddenPottsFitter.fit(
            map.maps().stream().map(LatticeSites::lattice).toList(),
            law,
            job.get(SegmenterSettings.STATES).stream().mapToInt(Math::toIntExact).findFirst(),
            job.get(SegmenterSettings.TOLERANCE),
            job.get(CommonSettings.SEED),
            job.run().part(0.1, 1));
    fit.doubts().forEach(doubt -> job.warn(doubt.message()));
    return new Segmentation(job, outputs, map, law, fit);
  }
}
