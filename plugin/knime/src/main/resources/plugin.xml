<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.knime.workbench.repository.categories">
    <category path="/community" level-id="gibbsblocks" name="Gibbs and Block Models"
        description="Exact Gibbs and Ising inference, and stochastic block models"
        icon="org/gibbsblocks/knime/icons/category.png"/>
  </extension>
  <extension point="org.knime.workbench.repository.nodes">
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.ChainLearnerFactory"/>
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.ChainNormaliserFactory"
        after="org.gibbsblocks.knime.ChainLearnerFactory"/>
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.ChainSamplerFactory"
        after="org.gibbsblocks.knime.ChainNormaliserFactory"/>
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.IsingLikelihoodFactory"
        after="org.gibbsblocks.knime.ChainSamplerFactory"/>
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.IsingSamplerFactory"
        after="org.gibbsblocks.knime.IsingLikelihoodFactory"/>
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.IsingDiagnosticsFactory"
        after="org.gibbsblocks.knime.IsingSamplerFactory"/>
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.HiddenPottsFactory"
        after="org.gibbsblocks.knime.IsingDiagnosticsFactory"/>
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.SbmVemFactory"
        after="org.gibbsblocks.knime.HiddenPottsFactory"/>
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.SbmSamplerFactory"
        after="org.gibbsblocks.knime.SbmVemFactory"/>
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.SbmDiagnosticsFactory"
        after="org.gibbsblocks.knime.SbmSamplerFactory"/>
    <node category-path="/community/gibbsblocks" factory-class="org.gibbsblocks.knime.SbmPredictorFactory"
        after="org.gibbsblocks.knime.SbmDiagnosticsFactory"/>
  </extension>
</plugin>
