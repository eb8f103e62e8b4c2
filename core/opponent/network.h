#pragma once

#include "core/opponent/prospects.h"

#include <algorithm>

namespace snooker {

/// A fully connected layer of a neural network.
template <std::size_t Inputs, std::size_t Outputs>
struct Layer {
    using Input = std::array<float, Inputs>;
    using Output = std::array<float, Outputs>;

    std::array<Output, Inputs> weights;
    Output biases;

    /// GCC vectorises the inner loop only while this stays a function of its own.
    [[gnu::noinline]] Output operator()(const Input& input) const
    {
        Output sums = biases;
        for (std::size_t from = 0; from < Inputs; ++from) {
            for (std::size_t to = 0; to < Outputs; ++to) {
                sums[to] += weights[from][to] * input[from];
            }
        }
        return sums;
    }
};

/// Turns features into one number, through two rectified layers.
struct Network {
    static constexpr std::size_t firstWidth = 32;
    static constexpr std::size_t secondWidth = 16;

    struct Activity {
        std::array<float, firstWidth> first;
        std::array<float, secondWidth> second;
        float output;
    };

    Layer<std::tuple_size_v<Features>, firstWidth> first;
    Layer<firstWidth, secondWidth> second;
    Layer<secondWidth, 1> last;

    Activity operator()(const Features& features) const
    {
        const auto rectified = [](auto sums) {
            for (float& sum : sums) {
                sum = std::max(sum, 0.0F);
            }
            return sums;
        };
        Activity activity{.first = rectified(first(features))};
        activity.second = rectified(second(activity.first));
        activity.output = last(activity.second)[0];
        return activity;
    }
};

} // namespace snooker
