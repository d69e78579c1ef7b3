// A list with its storage inside it, so that neither growing nor copying it allocates.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace turncoat {

template <class T, std::size_t Capacity>
class FixedVector {
public:
    /// Returns false, and adds nothing, if it is full.
    bool push_back(const T& item) {
        if (size_ == Capacity) return false;
        items_[size_++] = item;
        return true;
    }

    void clear() { size_ = 0; }
    void erase_if(auto unwanted) {
        size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), unwanted) - begin());
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T* begin() { return items_.data(); }
    T* end() { return begin() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return begin() + size_; }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    const T& back() const { return items_[size_ - 1]; }

private:
    std::array<T, Capacity> items_{};
    std::size_t size_ = 0;
};

}  // namespace turncoat
