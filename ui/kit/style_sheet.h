#pragma once

#include <QString>

class QWidget;

namespace snooker::theme {

/// Styles every widget of the application.
void apply();

/// The style sheet for a widget whose contents are to be so many times as large.
QString zoomedStyleSheet(double zoom);
/// That of the style sheet under which a widget is, for what it paints or measures itself.
double zoomOf(const QWidget* widget);

} // namespace snooker::theme
