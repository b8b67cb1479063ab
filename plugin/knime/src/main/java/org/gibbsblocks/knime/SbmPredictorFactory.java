package org.gibbsblocks.knime;

import org.gibbsblocks.tables.sbmpredictor.SbmPredictorNode;

public final class SbmPredictorFactory extends AdapterFactory {
  public SbmPredictorFactory() {
    super(new SbmPredictorNode(), SbmPredictorDialog.class, NodeType.Predictor);
  }
}
