#pragma once

#include "ui/raster/texture.h"

#include <memory>

namespace snooker::studio {

using namespace raster;

/// Grey patterns that repeat without a seam.
struct Grains {
    Grains();

    std::shared_ptr<const Texture>
        flecks;                          ///< For cloth, carpet and leather: something shows at any distance.
    std::shared_ptr<const Texture> wood; ///< Its fibres run along.
};

} // namespace snooker::studio
