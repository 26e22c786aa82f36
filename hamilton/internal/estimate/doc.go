// Package estimate does by a random walk what is too large to do exactly: it estimates numbers of tours, and draws fair samples.
//
// The directed paths of k+1 nodes number those of k nodes, times the mean number of free moves at an end. A
// [rotation.Walk] measures that mean at every length, and the product is the number of whole paths. The share of those that
// close is seen directly. Independent replicas of the walk give the error, and show when it cannot be trusted.
package estimate
