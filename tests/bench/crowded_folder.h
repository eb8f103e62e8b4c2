#pragma once

#include <QString>

namespace snooker::test {

/// A data folder whose database holds 100,000 results of 200 players. It is made at first use.
QString crowdedFolder();

} // namespace snooker::test
