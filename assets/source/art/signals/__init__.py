"""Pictures for the stories told at stops on the chart."""
