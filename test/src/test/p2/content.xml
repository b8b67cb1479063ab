<?xml version='1.0' encoding='UTF-8'?>
<?metadataRepository version='1.2.0'?>
<!-- All that the feature may ask of an installation, as names only: Java 17 and two bundles of KNIME 5.8. -->
<repository name='prerequisites' version='1'
    type='org.eclipse.equinox.internal.p2.metadata.repository.LocalMetadataRepository'>
  <units size='1'>
    <unit id='prerequisites' version='1.0.0'>
      <provides size='4'>
        <provided namespace='org.eclipse.equinox.p2.iu' name='prerequisites' version='1.0.0'/>
        <provided namespace='osgi.ee' name='JavaSE' version='17.0.0'/>
        <provided namespace='osgi.bundle' name='org.knime.core' version='5.8.0'/>
        <provided namespace='osgi.bundle' name='org.knime.core.ui' version='5.8.0'/>
      </provides>
      <touchpoint id='null' version='0.0.0'/>
    </unit>
  </units>
</repository>
