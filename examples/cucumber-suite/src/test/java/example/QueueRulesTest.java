package example;

import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

@Suite
@IncludeEngines("cucumber")
@SelectPackages("queues")
@ConfigurationParameter(key = "cucumber.glue", value = "example,dev.nextup.cucumber")
class QueueRulesTest {}
