"""The ways to run the app. Each picks a store and starts the same screens."""
